// Which table file is open, and which part of it is in sight.
import type { Tallgrass } from "tallgrass";
import { EXAMPLE_TABLES, exampleTables } from "../bundled";
import { baseName } from "../files";
import { Shelf } from "../shelf";
import { Pacer, Store } from "../store";
import type { Cells } from "./sheet";
import { TableFile, type Work } from "./table-file";

export interface Page {
  kind: "map" | "species";
  name: string;
}

const unedited = (path: string, bytes: Uint8Array): Work => ({
  path,
  bytes,
  slots: "",
  edits: new Map(),
  approximate: false,
});

export class Atlas extends Store {
  readonly shelf = new Shelf<Work>("tallgrass tables");
  file: TableFile | undefined;
  page: Page = { kind: "map", name: "" };
  /** The key of the table whose rows are shown, or "". */
  editing = "";
  /** Changes with each file that is opened. */
  visit = 0;
  hasResumed = false;

  #resuming: Promise<void> | undefined;
  readonly #patcher = new Pacer(() => {
    this.file?.patch();
    this.changed();
  });

  constructor(private readonly engine: Tallgrass) {
    super();
  }

  /** Opens what was open last time, unless that is done or another file is on its way. */
  resume(wanted = true): Promise<void> {
    return (this.#resuming ??= this.shelf.resume().then((work) => {
      this.hasResumed = true;
      this.#turnTo(wanted ? work : undefined);
    }));
  }

  async begin(path: string, bytes: Uint8Array): Promise<void> {
    await this.resume(false);
    if (!(await this.shelf.begin(baseName(path)))) return;
    this.#turnTo(unedited(baseName(path), bytes));
  }

  beginExample(): Promise<void> {
    return this.begin(EXAMPLE_TABLES, exampleTables());
  }

  async reopen(name: string): Promise<void> {
    const work = await this.shelf.open(name);
    if (work) this.#turnTo(work);
  }

  async discard(): Promise<void> {
    await this.shelf.discard();
    this.#turnTo(undefined);
  }

  show(page: Page, editing = ""): void {
    this.page = page;
    this.editing = editing;
    this.changed();
  }

  /** Without `cells`, the table is as the file has it. */
  edit(key: string, cells?: Cells): void {
    this.file?.edit(key, cells);
    this.#edited();
  }

  approximate(approximate: boolean): void {
    if (this.file) this.file.work = { ...this.file.work, approximate };
    this.#edited();
  }

  useSlots(slots: string): void {
    if (!this.file) return;
    const work = { ...this.file.work, slots };
    this.shelf.keep(work);
    this.#turnTo(work);
  }

  /** The file with every edit so far, unless one of them cannot be written. */
  patched(): Uint8Array | undefined {
    this.#patcher.flush();
    return this.file?.hasFaults ? undefined : this.file?.bytes;
  }

  #edited(): void {
    if (this.file) this.shelf.keep(this.file.work);
    this.#patcher.soon();
    this.changed();
  }

  #turnTo(work: Work | undefined): void {
    this.file?.free();
    this.file = undefined;
    this.file = work && new TableFile(this.engine, work);
    this.visit++;
    const [first] = this.file?.maps.keys() ?? [];
    const [edited] = this.file?.editedMaps ?? [];
    this.show({ kind: "map", name: edited ?? first ?? "" });
  }
}
