// One table's rows, to edit.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Table } from "tallgrass";
import { isError, Problems } from "../problems";
import type { Atlas } from "./atlas";
import { keyOf, type Cells, type Row } from "./sheet";
import type { TableFile } from "./table-file";

const FIELDS: [keyof Row, string, "text" | "decimal" | "numeric"][] = [
  ["species", "Species", "text"],
  ["weight", "Weight", "decimal"],
  ["min_level", "From level", "numeric"],
  ["max_level", "To level", "numeric"],
];

const FIRST_ROW: Row = { species: "", weight: "10", min_level: "5", max_level: "5" };

export function Rows({
  atlas,
  file,
  table,
}: {
  atlas: Atlas;
  file: TableFile;
  table: Table;
}): JSX.Element {
  const key = keyOf(table);
  const cells = file.cellsOf(key);
  const suggestions = useMemo(
    () => (
      <datalist id="species">
        {file.species.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    ),
    [file],
  );
  if (!cells) return <p class="note">This table cannot be edited here.</p>;
  const { rate, rows } = cells;
  const change = (part: Partial<Cells>) => atlas.edit(key, { ...cells, ...part });
  const faults = file.faults.filter((fault) => fault.origin?.key === key);
  const strangers = file.newSpeciesOf(key);
  const isFaulty = (row: number) =>
    faults.some((fault) => isError(fault) && fault.origin?.row === row);
  return (
    <div class="rows">
      <table>
        <thead>
          <tr>
            {FIELDS.map(([field, label]) => (
              <th key={field} scope="col">
                {label}
              </th>
            ))}
            <th scope="col">
              <span class="unseen">Remove</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {FIELDS.map(([field, label, inputMode]) => (
                <td key={field}>
                  <input
                    aria-label={`${label} of row ${index + 1}`}
                    aria-invalid={isFaulty(index)}
                    inputMode={inputMode}
                    list={field === "species" ? "species" : undefined}
                    spellcheck={false}
                    value={row[field]}
                    onInput={({ currentTarget }) =>
                      change({ rows: rows.with(index, { ...row, [field]: currentTarget.value }) })
                    }
                  />
                </td>
              ))}
              <td>
                <button
                  class="quiet"
                  aria-label={`Remove row ${index + 1}`}
                  onClick={() => change({ rows: rows.toSpliced(index, 1) })}
                >
                  ×
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {suggestions}
      <footer>
        <button onClick={() => change({ rows: [...rows, rows.at(-1) ?? FIRST_ROW] })}>
          Add a row
        </button>
        <button disabled={!file.work.edits.has(key)} onClick={() => atlas.edit(key)}>
          Undo all
        </button>
        <label>
          Rate{" "}
          <input
            inputMode="decimal"
            value={rate}
            onInput={({ currentTarget }) => change({ rate: currentTarget.value })}
          />
        </label>
      </footer>
      <div aria-live="polite">
        {faults.length > 0 && (
          <Problems problems={faults} placeOf={({ origin }) => `row ${(origin?.row ?? 0) + 1}`} />
        )}
      </div>
      {strangers.length > 0 && (
        <p>New to this file: {strangers.join(", ")}. Check that your game spells it so.</p>
      )}
      {file.losses > 0 && (
        <label class="nearest">
          <input
            type="checkbox"
            checked={file.work.approximate}
            onChange={({ currentTarget }) => atlas.approximate(currentTarget.checked)}
          />
          Write the nearest that this format can hold
        </label>
      )}
    </div>
  );
}
