// What the edits do to the odds, and to the file.
import type { JSX } from "preact";
import type { SpeciesChange, TableChange } from "tallgrass";
import { unitOf } from "../chart";
import { isError, Problems } from "../problems";
import { count, levels, percent, shortName, wait } from "../words";
import type { Atlas } from "./atlas";
import { placeName, tableName } from "./detail";
import { Patch } from "./patch";
import { keyOf } from "./sheet";
import type { Fault, TableFile } from "./table-file";

interface Props {
  atlas: Atlas;
  file: TableFile;
}

function SpeciesLine({
  change: { species, before, after, chanceDiffers, levelsDiffer },
}: {
  change: SpeciesChange;
}): JSX.Element {
  const [from, to] = [before?.chance ?? 0, after?.chance ?? 0];
  return (
    <li>
      <span>{shortName(species)}</span>
      {chanceDiffers && (
        <span class={to > from ? "up" : "down"}>
          {percent(from)} → {percent(to)}
        </span>
      )}
      {levelsDiffer && before && after && (
        <span>
          {levels(before) === levels(after)
            ? `mean level ${wait(before.meanLevel)} → ${wait(after.meanLevel)}`
            : `levels ${levels(before)} → ${levels(after)}`}
        </span>
      )}
    </li>
  );
}

function TableLines({ atlas, file, change }: Props & { change: TableChange }): JSX.Element {
  const table = (change.after ?? change.before)?.table;
  if (!table) return <></>;
  return (
    <div class="change">
      <button
        class="link"
        onClick={() => atlas.show({ kind: "map", name: table.map }, keyOf(table))}
      >
        {placeName(table)}: {tableName(file, table)}
      </button>
      <ul>
        {change.stepsDiffer && (
          <li>
            <span>Mean {unitOf(table)} to an encounter</span>
            <span>
              {wait(change.before?.steps ?? Infinity)} → {wait(change.after?.steps ?? Infinity)}
            </span>
          </li>
        )}
        {change.species
          .filter((one) => one.chanceDiffers || one.levelsDiffer)
          .map((one) => (
            <SpeciesLine key={one.species} change={one} />
          ))}
      </ul>
    </div>
  );
}

export function Changes({ atlas, file }: Props): JSX.Element {
  const { changes, bytes, work } = file;
  const tableOf = ({ origin }: Fault) => origin && file.tableOf(origin.key);
  const errors = file.faults.filter(
    (fault) => isError(fault) && fault.origin?.key !== atlas.editing,
  );
  function placeOf(fault: Fault): string {
    const table = tableOf(fault);
    return table ? `${placeName(table)}: ${table.name}` : work.path;
  }
  function turnTo(fault: Fault): void {
    const table = tableOf(fault);
    if (table) atlas.show({ kind: "map", name: table.map }, keyOf(table));
  }
  const note = !file.canPatch
    ? "Edits can be written into an encounters.txt or a wild_encounters.json. This file is only charted."
    : work.edits.size > 0
      ? "The odds are as they were."
      : "Edit a table, and see here what it does to the odds and to your file.";
  return (
    <>
      <section class="card">
        <header>
          <h2>Changes to the odds</h2>
        </header>
        {file.hasFaults && (
          <p class="verdict error" role="status">
            An edit cannot be written yet, so the odds shown are from before it.
          </p>
        )}
        <Problems problems={errors} placeOf={placeOf} onChoose={turnTo} />
        {changes.map((change, index) => (
          <TableLines key={index} atlas={atlas} file={file} change={change} />
        ))}
        {changes.length === 0 && !file.hasFaults && <p class="note">{note}</p>}
      </section>
      {file.editCount > 0 && (
        <section class="card">
          <header>
            <h2>Changes to the file</h2>
            <small>{count(file.editCount, "place")}</small>
          </header>
          <Patch before={work.bytes} after={bytes} />
        </section>
      )}
    </>
  );
}
