// For Node.
import { Runtime, startHeap } from "../runtime/instance.js";
import { readModule } from "./disk.js";

export { TallgrassError } from "../runtime/errors.js";
export { PLAYER } from "../runtime/names.js";

const usual = () => new URL("../../runtime.wasm", import.meta.url);

/** @type {typeof import("../../types/runtime.js").load} */
export const load = async (options = {}) =>
  new Runtime(await startHeap(options, usual, readModule));
