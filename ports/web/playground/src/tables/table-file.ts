// A table file and its edits. The edits go into a sheet, the compiler writes that onto the file, and
// all that the page shows is read back from the result.
import type {
  Build,
  Converted,
  Diagnostic,
  Habitat,
  Table,
  TableChange,
  TableOdds,
  Tallgrass,
} from "tallgrass";
import { isError } from "../problems";
import { keyOf, Sheet, type Cells, type Edits, type Origin } from "./sheet";

/** All that is kept of it. */
export interface Work {
  path: string;
  bytes: Uint8Array;
  /** As typed: "Sand=80,20 OldRod=50,50". */
  slots: string;
  edits: Edits;
  approximate: boolean;
}

export interface Fault extends Diagnostic {
  origin?: Origin;
}

const SHEET = "your edits.csv";

/** One of the `slots`, with or without the option's name. */
export const SLOTS = /(?:--slots[\s=]+)?([^\s=,;]+)\s*=\s*(\d+(?:\s*,\s*\d+)*)[\s,;]*/g;

const slotsOf = (text: string): Record<string, number[]> =>
  Object.fromEntries(
    [...text.matchAll(SLOTS)].map(([, type = "", weights = ""]) => [
      type,
      weights.split(",").map(Number),
    ]),
  );

/** The file as it came, or with the edits. */
class Side {
  readonly tables: ReadonlyMap<string, Table>;
  readonly species: string[];
  readonly #odds = new Map<string, TableOdds | undefined>();

  constructor(
    private readonly engine: Tallgrass,
    readonly build: Build,
    readonly bytes: Uint8Array,
  ) {
    this.tables = new Map(
      build.ok ? engine.tables(build.pack).map((table) => [keyOf(table), table]) : [],
    );
    this.species = build.ok ? build.pack.names("species") : [];
  }

  oddsOf(key: string): TableOdds | undefined {
    const table = this.tables.get(key);
    if (table && !this.#odds.has(key))
      this.#odds.set(key, this.engine.odds(this.build.pack, { id: table.id }).tables[0]);
    return this.#odds.get(key);
  }
}

export class TableFile {
  /** The tables of each map, in the order of the file. */
  readonly maps = new Map<string, Table[]>();
  /** Of the edits. While any is an error, the rest is as of the last edits that had none. */
  faults: Fault[] = [];
  changes: TableChange[] = [];
  /** How many places of the file change, and how many things its format cannot hold. */
  editCount = 0;
  losses = 0;

  readonly #original: Side;
  #patched: Side;
  #sheet: Sheet | undefined;

  constructor(
    private readonly engine: Tallgrass,
    public work: Work,
  ) {
    this.#original = this.#patched = this.#read(work.bytes);
    for (const table of this.#original.tables.values()) {
      const tables = this.maps.get(table.map);
      if (tables) tables.push(table);
      else this.maps.set(table.map, [table]);
    }
    for (const tables of this.maps.values()) tables.sort((a, b) => a.id - b.id);
    if (this.isSound) this.patch();
  }

  get isSound(): boolean {
    return this.#original.build.ok;
  }

  get problems(): Diagnostic[] {
    return this.#original.build.diagnostics;
  }

  get canPatch(): boolean {
    return this.maps.size > 0 && !/\.(csv|tsv|tg|tmx|tmj)$/i.test(this.work.path);
  }

  get hasFaults(): boolean {
    return this.faults.some(isError);
  }

  get bytes(): Uint8Array {
    return this.#patched.bytes;
  }

  get species(): string[] {
    return this.#patched.species;
  }

  /** The species of a table that were nowhere in the file as it came. */
  newSpeciesOf(key: string): string[] {
    const species = this.#patched.oddsOf(key)?.species.map((one) => one.species) ?? [];
    return species.filter((name) => !this.#original.build.pack.has("species", name));
  }

  get editedMaps(): Set<string> {
    return new Set([...this.work.edits.keys()].flatMap((key) => this.tableOf(key)?.map ?? []));
  }

  tableOf(key: string): Table | undefined {
    return this.#original.tables.get(key);
  }

  oddsOf(key: string): { odds?: TableOdds; before?: TableOdds } {
    return { odds: this.#patched.oddsOf(key), before: this.#original.oddsOf(key) };
  }

  where(species: string): Habitat[] {
    const { pack } = this.#patched.build;
    return pack.has("species", species) ? this.engine.where(pack, species).places : [];
  }

  cellsOf(key: string): Cells | undefined {
    return this.work.edits.get(key) ?? this.#originalSheet().cellsOf(key);
  }

  /** Takes effect at the next `patch`. */
  edit(key: string, cells: Cells | undefined): void {
    const edits = new Map(this.work.edits);
    if (cells && JSON.stringify(cells) !== JSON.stringify(this.#originalSheet().cellsOf(key)))
      edits.set(key, cells);
    else edits.delete(key);
    this.work = { ...this.work, edits };
  }

  patch(): void {
    this.faults = [];
    this.losses = 0;
    if (this.work.edits.size === 0) return this.#turnTo(this.#original, 0);
    const written = this.#write();
    if (!written?.bytes) return;
    const side = this.#read(written.bytes);
    if (side.build.ok) return this.#turnTo(side, written.edits);
    this.faults.push(...side.build.diagnostics.filter(isError));
    side.build.free();
  }

  free(): void {
    this.#original.build.free();
    this.#patched.build.free();
  }

  #compile(path: string, files: [string, Uint8Array | string][]): Build {
    return this.engine.compile({ path, files: new Map(files), slots: slotsOf(this.work.slots) });
  }

  #read(bytes: Uint8Array): Side {
    return new Side(this.engine, this.#compile(this.work.path, [[this.work.path, bytes]]), bytes);
  }

  #originalSheet(): Sheet {
    return (this.#sheet ??= new Sheet(
      this.#original.build.convert({ to: "csv" }).bytes ?? new Uint8Array(),
    ));
  }

  /** The edits onto the file. It notes their faults. */
  #write(): Converted | undefined {
    const { path, bytes, edits, approximate } = this.work;
    const { text, origins } = this.#originalSheet().write(edits);
    const build = this.#compile(SHEET, [
      [SHEET, text],
      [path, bytes],
    ]);
    const written = build.ok ? build.convert({ onto: path, approximate }) : undefined;
    this.losses = written?.losses ?? 0;
    this.faults = [...build.diagnostics, ...(written?.diagnostics ?? [])]
      .map((fault): Fault => ({
        ...fault,
        origin: fault.file === SHEET ? origins[fault.line - 1] : undefined,
      }))
      .filter((fault) => isError(fault) || (fault.origin && edits.has(fault.origin.key)));
    build.free();
    return written;
  }

  #turnTo(side: Side, editCount: number): void {
    if (this.#patched !== this.#original) this.#patched.build.free();
    this.#patched = side;
    this.editCount = editCount;
    this.changes =
      side === this.#original ? [] : this.engine.diff(this.#original.build.pack, side.build.pack);
  }
}
