/** @import { Reader } from "../runtime/instance.js" */
/** @import { Source } from "../tools/sources.js" */
import fs from "node:fs";
import { getSystemErrorMap } from "node:util";
import { fetchModule } from "../runtime/instance.js";

/** Node's own fetch reads no files. @type {Reader} */
export async function readModule(place) {
  if (/^(https?|data|blob):/.test(String(place))) return fetchModule(place);
  const file = String(place).startsWith("file:") ? new URL(place) : place;
  return WebAssembly.compile(await fs.promises.readFile(file));
}

/** @template T @param {() => T} work @returns {T | string} The result, or why it failed. */
function attempt(work) {
  try {
    return work();
  } catch (error) {
    const { errno = 0, message } = /** @type {NodeJS.ErrnoException} */ (error);
    return getSystemErrorMap().get(errno)?.[1] ?? message;
  }
}

/** Follows links. @param {string} path */
const isFolder = (path) => attempt(() => fs.statSync(path).isDirectory()) === true;

/** @type {Source} */
export const disk = {
  read: (path) =>
    attempt(() => (fs.statSync(path).isFile() ? fs.readFileSync(path) : "it is not a plain file")),
  list(path) {
    const names = attempt(() => fs.readdirSync(path));
    if (typeof names === "string") return null;
    return names.map((name) => (isFolder(`${path}/${name}`) ? `${name}/` : name));
  },
};
