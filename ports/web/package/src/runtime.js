// For browsers, workers and bundlers.
import { fetchModule, Runtime, startHeap } from "./runtime/instance.js";

export { TallgrassError } from "./runtime/errors.js";
export { PLAYER } from "./runtime/names.js";

// Bundlers find the file by this very expression.
const usual = () => new URL("../runtime.wasm", import.meta.url);

/** @type {typeof import("../types/runtime.js").load} */
export const load = async (options = {}) =>
  new Runtime(await startHeap(options, usual, fetchModule));
