// The open world: its files, what the compiler says of them, and the game that they last made.
import type { Diagnostic, Tallgrass } from "tallgrass";
import { exampleWorld, FIRST_WORLD } from "../bundled";
import type { Files, Folder } from "../files";
import { Shelf } from "../shelf";
import { Pacer, Store } from "../store";
import { Game } from "./game";

/** What one most likely came to edit is first. */
const KINDS = [/^world\.tg$/i, /^[^/]*\.tg$/i, /\.tg$/i, /\.(tmx|tmj)$/i, /^[^/]*$/, /./];

export class Project extends Store {
  readonly shelf = new Shelf<Files>("tallgrass worlds");
  readonly game: Game;
  files: Files = new Map();
  problems: readonly Diagnostic[] = [];
  /** Of the file in the editor. */
  path = "";
  /** Changes whenever the editor must take its file anew. */
  visit = 0;
  /** Where the cursor was last sent. */
  sought: Diagnostic | undefined;

  readonly #builder = new Pacer(() => this.#build());

  constructor(private readonly engine: Tallgrass) {
    super();
    this.game = new Game(engine);
  }

  get paths(): string[] {
    const kindOf = (path: string) => KINDS.findIndex((kind) => kind.test(path));
    return [...this.files.keys()].sort().sort((a, b) => kindOf(a) - kindOf(b));
  }

  async resume(): Promise<void> {
    const files = await this.shelf.resume();
    if (files) this.#turnTo(files);
    else await this.beginExample(FIRST_WORLD);
  }

  /** An example is kept from its first edit. */
  async beginExample(name: string): Promise<void> {
    if (!(await this.shelf.begin(name))) return;
    this.#turnTo(exampleWorld(name));
  }

  async begin({ name, files }: Folder): Promise<void> {
    if (!(await this.shelf.begin(name))) return;
    this.shelf.keep(files);
    this.#turnTo(files);
  }

  async reopen(name: string): Promise<void> {
    const files = await this.shelf.open(name);
    if (files) this.#turnTo(files);
  }

  async discard(): Promise<void> {
    await this.shelf.discard();
    await this.beginExample(FIRST_WORLD);
  }

  show(path: string, sought?: Diagnostic): void {
    if (!this.files.has(path) && path !== "") return;
    this.path = path;
    this.sought = sought && { ...sought };
    this.visit++;
    this.changed();
  }

  write(files: Files): void {
    this.#edit(new Map([...this.files, ...files]));
  }

  /** A file takes the place of the only one of its name, in whichever folder that is. */
  add(files: Files): void {
    const placed = new Map(
      [...files].map(([path, bytes]) => {
        const namesakes = [...this.files.keys()].filter((own) => own.endsWith(`/${path}`));
        return [(!this.files.has(path) && namesakes.length === 1 && namesakes[0]) || path, bytes];
      }),
    );
    const taken = [...placed.keys()].filter((path) => this.files.has(path));
    if (taken.length > 0 && !confirm(`Replace ${taken.join(", ")}?`)) return;
    this.write(placed);
    this.show([...placed.keys()][0] ?? this.path);
  }

  create(name: string): void {
    const path = name
      .split(/[/\\]/)
      .filter((part) => !/^\.*$/.test(part))
      .join("/");
    if (!path) return;
    if (!this.files.has(path)) this.write(new Map([[path, new Uint8Array()]]));
    this.show(path);
  }

  remove(path: string): void {
    this.#edit(new Map([...this.files].filter(([own]) => own !== path)));
    this.show(this.paths[0] ?? "");
  }

  #edit(files: Files): void {
    this.files = files;
    this.shelf.keep(files);
    this.#builder.soon();
  }

  #turnTo(files: Files): void {
    this.files = files;
    this.game.close();
    this.show(this.paths[0] ?? "");
    this.#builder.now();
  }

  #build(): void {
    const build = this.engine.compile({ files: this.files, path: "." });
    this.problems = build.diagnostics;
    if (build.ok) this.game.moveInto(build);
    else build.free();
    this.changed();
  }
}
