// For Node.
import { startHeap } from "../runtime/instance.js";
import { Tallgrass } from "../tools/instance.js";
import { disk, readModule } from "./disk.js";

export { TallgrassError } from "../runtime/errors.js";
export { PLAYER } from "../runtime/names.js";

const usual = () => new URL("../../tallgrass.wasm", import.meta.url);

/** @type {typeof import("../../types/index.js").load} */
export const load = async (options = {}) =>
  new Tallgrass(await startHeap(options, usual, readModule), disk);
