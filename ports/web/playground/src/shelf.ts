// The user's work, kept in this browser. Opening something new never replaces anything.
import { createStore, del, get, keys, update, type UseStore } from "idb-keyval";
import { Store } from "./store";
import { causeOf } from "./words";

interface Kept<Body> {
  body: Body;
  /** New with every write, which is how a tab finds that another has written. */
  stamp: string;
}

export class Shelf<Body> extends Store {
  /** Of everything that is kept. */
  names: string[] = [];
  /** Of the work that is open, which is kept from its first `keep`. */
  name = "";
  /** Why the latest change is not kept, or "". */
  failure = "";
  /** What the user should know of where their work went, or "". */
  news = "";

  readonly #database: UseStore;
  #stamp: string | undefined;
  #unwritten: Body | undefined;
  #writing: Promise<void> | undefined;

  constructor(private readonly title: string) {
    super();
    this.#database = createStore(title, "work");
    addEventListener("beforeunload", (event) => this.isBehind && event.preventDefault());
  }

  get isBehind(): boolean {
    return this.#unwritten !== undefined;
  }

  get isKept(): boolean {
    return this.#stamp !== undefined;
  }

  /** Opens what was last open in this browser, if anything. */
  async resume(): Promise<Body | undefined> {
    try {
      await this.#list();
      const last = localStorage.getItem(this.title);
      return last === null ? undefined : await this.open(last);
    } catch {
      return undefined; // The first `keep` will fail too, and tell.
    }
  }

  /** Whether other work may be opened: this is safe, or its owner gives it up. */
  async #mayLeave(): Promise<boolean> {
    await this.#writing;
    return !this.isBehind || confirm(`Your edits to ${this.name} could not be kept. Leave them?`);
  }

  async open(name: string): Promise<Body | undefined> {
    const kept = await get<Kept<Body>>(name, this.#database);
    if (!kept) await this.#list(); // Another tab has deleted it.
    if (!kept || !(await this.#mayLeave())) return undefined;
    this.#turnTo(name, kept.stamp);
    return kept.body;
  }

  /** Begins new work, under a name that nothing on the shelf has. False if the user stays. */
  async begin(name: string): Promise<boolean> {
    if (!(await this.#mayLeave())) return false;
    this.#turnTo(this.#unused(name), undefined);
    return true;
  }

  keep(body: Body): void {
    this.#unwritten = body;
    this.#writing ??= this.#write();
    this.changed();
  }

  /** Removes the open work. */
  async discard(): Promise<void> {
    await this.#writing;
    if (this.isKept) await del(this.name, this.#database);
    this.names = this.names.filter((name) => name !== this.name);
    this.#turnTo("", undefined);
  }

  #turnTo(name: string, stamp: string | undefined): void {
    this.name = name;
    this.#stamp = stamp;
    this.#unwritten = undefined;
    this.failure = this.news = "";
    if (this.isKept) this.#remember();
    this.changed();
  }

  #remember(): void {
    localStorage.setItem(this.title, this.name);
  }

  #unused(name: string): string {
    let unused = name;
    for (let copy = 2; this.names.includes(unused); copy++) unused = `${name} (${copy})`;
    return unused;
  }

  async #list(): Promise<void> {
    this.names = await keys<string>(this.#database);
    this.changed();
  }

  /** False, with nothing changed, if another tab has written under this name. */
  async #put(body: Body): Promise<boolean> {
    const next = { body, stamp: crypto.getRandomValues(new Uint32Array(4)).join() };
    let stored = next;
    await update<Kept<Body>>(
      this.name,
      (old) => (stored = old && old.stamp !== this.#stamp ? old : next),
      this.#database,
    );
    if (stored === next) this.#stamp = next.stamp;
    return stored === next;
  }

  async #write(): Promise<void> {
    try {
      for (let body = this.#unwritten; body !== undefined; body = this.#unwritten) {
        const written = await this.#put(body);
        if (!written || !this.names.includes(this.name)) await this.#list();
        if (!written) {
          const copy = this.#unused(this.name);
          this.news = `Another tab has changed ${this.name}, so your edits here are kept as ${copy}.`;
          this.name = copy;
        } else if (body === this.#unwritten) {
          this.#remember();
          this.#unwritten = undefined;
        }
      }
      this.failure = "";
    } catch (error) {
      this.failure = causeOf(error);
    }
    this.#writing = undefined;
    this.changed();
  }
}
