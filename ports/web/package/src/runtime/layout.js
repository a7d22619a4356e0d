// Reads and writes the C structs and enums, as binding/layout.h describes them.
/** @import { Heap } from "./heap.js" */
import { wrongType } from "./errors.js";

/** A struct's fields, in camel case. @typedef {Record<string, any>} Fields */
/**
 * @typedef {object} Type
 * @property {(at: number) => any} read
 * @property {(at: number, value: any) => void} [write]
 */

/** @param {Heap} heap @returns {Record<string, Type>} */
const scalars = (heap) => ({
  bool: { read: (at) => heap.u8[at] !== 0, write: (at, value) => (heap.u8[at] = value ? 1 : 0) },
  u8: { read: (at) => heap.u8[at], write: (at, value) => (heap.u8[at] = value) },
  u16: {
    read: (at) => heap.data.getUint16(at, true),
    write: (at, value) => heap.data.setUint16(at, value, true),
  },
  i16: {
    read: (at) => heap.data.getInt16(at, true),
    write: (at, value) => heap.data.setInt16(at, value, true),
  },
  u32: { read: (at) => heap.word(at), write: (at, value) => heap.setWord(at, value) },
  i32: { read: (at) => heap.word(at) | 0, write: (at, value) => heap.setWord(at, value) },
  u64: {
    read: (at) => heap.data.getBigUint64(at, true),
    write: (at, value) => heap.data.setBigUint64(at, value, true),
  },
  f64: { read: (at) => heap.data.getFloat64(at, true) },
  text: { read: (at) => heap.text(heap.word(at)) },
});

export class Struct {
  /** @type {{name: string, offset: number, type: Type}[]} */
  fields = [];
  /** @type {Record<string, number>} */
  offsets = {};

  /** @param {Heap} heap @param {number} size */
  constructor(heap, size) {
    this.heap = heap;
    this.size = size;
    this.argument = heap.allocate(size);
    /** For C to fill. */
    this.result = heap.allocate(size);
  }

  /** @param {number} at */
  read(at = this.result) {
    /** @type {Fields} */
    const out = {};
    for (const { name, offset, type } of this.fields) out[name] = type.read(at + offset);
    return out;
  }

  /** @param {number} at @param {number} count */
  list(at, count) {
    return times(count, (index) => this.read(at + index * this.size));
  }

  /**
   * Calls a function that returns this struct, which it does through a hidden first argument.
   * @param {(...values: number[]) => unknown} call @param {number[]} values
   */
  from(call, ...values) {
    call(this.result, ...values);
    return this.read();
  }

  /**
   * An argument, by value or by pointer, that lasts until the next. What is left out is zero.
   * @param {Fields} values
   */
  of(values) {
    this.heap.u8.fill(0, this.argument, this.argument + this.size);
    for (const { name, offset, type } of this.fields)
      if (values[name] !== undefined) type.write?.(this.argument + offset, values[name]);
    return this.argument;
  }
}

/** An enum's constants in lower case, without the words that they all begin with. */
export class Enum {
  /** By value. @type {any[]} */
  names = [];
  /** @type {Map<unknown, number>} */
  values = new Map();

  /** @param {[string, number][]} constants */
  constructor(constants) {
    const words = constants.map(([name]) => name.toLowerCase().split("_"));
    const shared = words[0].findIndex((word, i) => words.some((other) => other[i] !== word));
    constants.forEach(([, value], i) => {
      this.names[value] = words[i].slice(shared).join("_");
      this.values.set(this.names[value], value);
    });
  }

  /** @param {unknown} name */
  value(name, what = "it") {
    const value = this.values.get(name);
    if (value !== undefined) return value;
    throw wrongType(what, `one of ${[...this.values.keys()].join(", ")}`, name);
  }

  /** The names in a sum of bits. @param {number} bits @returns {any[]} */
  flags(bits) {
    return [...this.values].filter(([, bit]) => bits & bit).map(([name]) => name);
  }
}

/** @template T @param {number} count @param {(index: number) => T} make */
export function times(count, make) {
  const items = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

/** Adds a list of `tg_web_row` to the heap's structs and enums. @param {Heap} heap @param {number} at */
export function readLayout(heap, at) {
  const types = scalars(heap);
  /** @type {Map<string, [string, number][]>} */
  const enums = new Map();
  let owner = "";
  for (; heap.word(at); at += 12) {
    const name = heap.text(heap.word(at));
    const type = heap.text(heap.word(at + 4));
    const value = heap.word(at + 8);
    if (type === "struct") heap.structs[(owner = name)] = new Struct(heap, value);
    else if (type === "enum") enums.set((owner = name), []);
    else if (type === "constant") enums.get(owner)?.push([name, value]);
    else {
      const field = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
      const inner = heap.structs[type];
      heap.structs[owner].fields.push({
        name: field,
        offset: value,
        type: types[type] ?? { read: (start) => inner.read(start) },
      });
      heap.structs[owner].offsets[field] = value;
    }
  }
  for (const [name, constants] of enums) heap.enums[name] = new Enum(constants);
}
