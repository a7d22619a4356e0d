// For browsers, workers and bundlers.
import { fetchModule, startHeap } from "./runtime/instance.js";
import { Tallgrass } from "./tools/instance.js";

export { TallgrassError } from "./runtime/errors.js";
export { PLAYER } from "./runtime/names.js";

// Bundlers find the file by this very expression.
const usual = () => new URL("../tallgrass.wasm", import.meta.url);

/** @type {typeof import("../types/index.js").load} */
export const load = async (options = {}) =>
  new Tallgrass(await startHeap(options, usual, fetchModule), null);
