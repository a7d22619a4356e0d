/** @import { Heap } from "./heap.js" */
import { TallgrassError, wrongType } from "./errors.js";

// Where `using` is not built in, the compilers that lower it look for the second.
/** @type {typeof Symbol.dispose} */
const dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");

/** Something in C's memory. Freeing it first frees whatever points into it. */
export class Resource {
  #pointer;
  #noun;
  #owner;
  #release;
  /** @type {Set<Resource>} */
  #dependants = new Set();

  /**
   * @param {Heap} heap @param {string} noun @param {number} pointer
   * @param {Resource | null} owner @param {() => void} release
   */
  constructor(heap, noun, pointer, owner, release) {
    this.heap = heap;
    this.#noun = noun;
    this.#pointer = pointer;
    this.#owner = owner;
    this.#release = release;
    if (owner) owner.#dependants.add(this);
  }

  get pointer() {
    this.checkAlive();
    return this.#pointer;
  }

  checkAlive() {
    if (!this.#pointer) throw new TallgrassError("freed", `this ${this.#noun} was freed`);
  }

  free() {
    if (!this.#pointer) return;
    this.#pointer = 0;
    for (const dependant of this.#dependants) dependant.free();
    if (this.#owner) this.#owner.#dependants.delete(this);
    this.#release();
  }

  [dispose]() {
    this.free();
  }
}

/**
 * An argument that must be a living resource of this instance.
 * @template {Resource} T
 * @param {Heap} heap @param {new (...values: any[]) => T} type @param {string} noun @param {unknown} value
 */
export function own(heap, type, noun, value) {
  if (!(value instanceof type)) throw wrongType(`the ${noun}`, `a ${noun}`, value);
  if (value.heap !== heap) throw new TypeError(`this ${noun} belongs to another call of load()`);
  value.checkAlive();
  return value;
}
