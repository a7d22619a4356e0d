/** @import * as api from "../../types/runtime.js" */

export class TallgrassError extends Error {
  /** @param {api.ErrorCode} code @param {string} message @param {ErrorOptions} [options] */
  constructor(code, message, options) {
    super(message, options);
    this.name = "TallgrassError";
    this.code = code;
  }
}

export const outOfMemory = () => new TallgrassError("memory", "out of memory");

/** A pointer that is null only when memory ran out. @param {number} pointer */
export function allocated(pointer) {
  if (!pointer) throw outOfMemory();
  return pointer;
}

/** @param {unknown} value */
export function shown(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value ? "an object" : String(value);
}

/** @param {string} what @param {string} wanted @param {unknown} value */
export const wrongType = (what, wanted, value) =>
  new TypeError(`${what} must be ${wanted}, not ${shown(value)}`);

/**
 * WebAssembly would quietly wrap or truncate any other number.
 * @param {string} what @param {unknown} value
 */
export function integer(what, value, min = -(2 ** 31), max = 2 ** 31 - 1) {
  if (typeof value !== "number" || !Number.isInteger(value))
    throw wrongType(what, "an integer", value);
  if (value >= min && value <= max) return value;
  throw new TallgrassError("range", `${what} must be from ${min} to ${max}, not ${value}`);
}

/** @param {string} what @param {unknown} value */
export function bytesOf(what, value) {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  // Unlike instanceof, this knows the buffers of other frames.
  if (Object.prototype.toString.call(value) === "[object ArrayBuffer]")
    return new Uint8Array(/** @type {ArrayBuffer} */ (value));
  throw wrongType(what, "an ArrayBuffer or a typed array", value);
}

/**
 * A misspelt option would otherwise be ignored. Every step calls this, so it makes no garbage.
 * @param {unknown} options @param {string[]} known
 */
export function checkOptions(options, known) {
  if (typeof options !== "object" || !options) throw wrongType("the options", "an object", options);
  for (const key in options)
    if (!known.includes(key))
      throw new TypeError(`unknown option ${shown(key)}; the options are ${known.join(", ")}`);
}
