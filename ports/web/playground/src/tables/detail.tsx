// The page of one map, or of one species.
import type { JSX } from "preact";
import type { Table } from "tallgrass";
import { Chart, paceOf, TableChart, unitOf } from "../chart";
import { count, shortName } from "../words";
import type { Atlas } from "./atlas";
import { Rows } from "./rows";
import { keyOf } from "./sheet";
import type { TableFile } from "./table-file";

interface Props {
  atlas: Atlas;
  file: TableFile;
}

export const placeName = (table: Table): string => table.title || shortName(table.map);

const versionName = ({ version }: Table): string =>
  /^\d+$/.test(version) ? `version ${version}` : version;

/** With its version, where the map has several. */
export function tableName(file: TableFile, table: Table): string {
  const hasVersions = file.maps.get(table.map)?.some(({ version }) => version !== table.version);
  return hasVersions && table.version !== "0" ? `${table.name}, ${versionName(table)}` : table.name;
}

function TableCard({ atlas, file, table }: Props & { table: Table }): JSX.Element {
  const key = keyOf(table);
  const { odds, before } = file.oddsOf(key);
  const isOpen = atlas.editing === key;
  const name = tableName(file, table);
  const pace = odds ? paceOf(odds) : "";
  const oldPace = before && paceOf(before);
  return (
    <section class="card">
      <header>
        <h3>{name}</h3>
        {file.work.edits.has(key) && <span class="badge">edited</span>}
        <small>
          {pace}
          {oldPace && oldPace !== pace && `, was ${oldPace}`}
        </small>
        {file.canPatch && (
          <button
            aria-label={`${isOpen ? "Close" : "Edit"} ${name}`}
            aria-expanded={isOpen}
            onClick={() => atlas.show(atlas.page, isOpen ? "" : key)}
          >
            {isOpen ? "Close" : "Edit"}
          </button>
        )}
      </header>
      {isOpen && <Rows atlas={atlas} file={file} table={table} />}
      {odds ? (
        <TableChart
          odds={odds}
          before={before}
          onSpecies={(species) => atlas.show({ kind: "species", name: species })}
        />
      ) : (
        <p class="note">This table has no odds to show.</p>
      )}
    </section>
  );
}

export function MapPage({ atlas, file, map }: Props & { map: string }): JSX.Element {
  const tables = file.maps.get(map) ?? [];
  return (
    <>
      <h2 class="page-title">
        {tables[0] && placeName(tables[0])} <small>{/^\d+$/.test(map) ? `map ${map}` : map}</small>
      </h2>
      {tables.map((table) => (
        <TableCard key={table.id} atlas={atlas} file={file} table={table} />
      ))}
    </>
  );
}

export function SpeciesPage({ atlas, file, species }: Props & { species: string }): JSX.Element {
  const bars = file.where(species).map(({ table, ...odds }) => ({
    key: keyOf(table),
    label: (
      <>
        <button class="link" onClick={() => atlas.show({ kind: "map", name: table.map })}>
          {placeName(table)}
        </button>
        <small>{tableName(file, table)}</small>
      </>
    ),
    now: odds,
    unit: unitOf(table),
  }));
  return (
    <>
      <h2 class="page-title">
        {shortName(species)} <small>in {count(bars.length, "table")}</small>
      </h2>
      <section class="card">
        <header>
          <h3>Best chance first</h3>
        </header>
        <Chart bars={bars} heading="Place" waitHeading="On average" />
      </section>
    </>
  );
}
