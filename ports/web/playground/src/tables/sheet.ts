// The tables of a file as the cells of the sheet that `convert` writes. An edit changes cells, and
// the compiler reads them back, so nothing here knows what a cell may hold.
import { csvFormatRows, csvParseRows } from "d3-dsv";

const ROW_COLUMNS = ["species", "weight", "min_level", "max_level"] as const;

export type Row = Record<(typeof ROW_COLUMNS)[number], string>;

export interface Cells {
  rate: string;
  rows: Row[];
}

/** By `keyOf` their table. */
export type Edits = ReadonlyMap<string, Cells>;

export interface TableName {
  map: string;
  version: string;
  name: string;
}

export const keyOf = ({ map, version, name }: TableName): string =>
  JSON.stringify([map, version, name]);

/** Where a line of a written sheet came from. */
export interface Origin {
  key: string;
  row: number;
}

/** A sheet marks with `'` what a spreadsheet would not take for text. */
const unmarked = (cell = ""): string => cell.replace(/^'/, "");

export class Sheet {
  readonly #columns: string[];
  readonly #tables = new Map<string, { records: string[][]; lines?: string[] }>();

  constructor(readonly bytes: Uint8Array) {
    const [columns = [], ...records] = csvParseRows(new TextDecoder().decode(bytes));
    this.#columns = columns;
    for (const record of records) {
      const cell = (column: string) => unmarked(this.#cell(record, column));
      const key = keyOf({ map: cell("map"), version: cell("version"), name: cell("table") });
      const table = this.#tables.get(key);
      if (table) table.records.push(record);
      else this.#tables.set(key, { records: [record] });
    }
  }

  cellsOf(key: string): Cells | undefined {
    const records = this.#tables.get(key)?.records;
    if (!records?.[0]) return undefined;
    const rowOf = (record: string[]) =>
      Object.fromEntries(ROW_COLUMNS.map((column) => [column, this.#cell(record, column)])) as Row;
    return {
      rate: this.#cell(records[0], "rate"),
      rows: records.map(rowOf).filter((row) => row.species),
    };
  }

  /** The whole sheet with those edits, and the origin of each of its lines. */
  write(edits: Edits): { text: string; origins: (Origin | undefined)[] } {
    const lines = [csvFormatRows([this.#columns])];
    const origins: (Origin | undefined)[] = [undefined];
    for (const [key, table] of this.#tables) {
      const cells = edits.get(key);
      const format = (records: string[][]) => records.map((record) => csvFormatRows([record]));
      const written = cells
        ? format(this.#edited(table.records[0] ?? [], cells))
        : (table.lines ??= format(table.records));
      written.forEach((line, row) => {
        lines.push(line);
        for (let parts = line.split("\n").length; parts > 0; parts--) origins.push({ key, row });
      });
    }
    return { text: lines.join("\n") + "\n", origins };
  }

  #cell(record: string[], column: string): string {
    return record[this.#columns.indexOf(column)] ?? "";
  }

  #edited(first: string[], { rate, rows }: Cells): string[][] {
    const record = (own: Record<string, string>) =>
      this.#columns.map((column, index) => own[column] ?? first[index] ?? "");
    if (rows.length === 0) return [record({ ...emptyRow, rate, slot: "" })];
    return rows.map((row, index) => record({ ...row, rate, slot: `${index + 1}` }));
  }
}

const emptyRow: Row = { species: "", weight: "", min_level: "", max_level: "" };
