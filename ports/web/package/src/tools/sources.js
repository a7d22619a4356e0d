// Where the compiler and the renderer get their files.
/** @import * as api from "../../types/index.js" */
/** @import { Heap } from "../runtime/heap.js" */
import { bytesOf, shown, wrongType } from "../runtime/errors.js";
import { utf8 } from "../runtime/heap.js";

/**
 * @typedef {object} Source
 * @property {(path: string) => Uint8Array | string} read The bytes, or why there are none.
 * @property {(path: string) => Iterable<string> | null} list Folders' names end in `/`.
 */

const PIECE = 1 << 16;

/** @param {string} path */
function partsOf(path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts;
}

/** @param {string} what @param {api.Files} given @returns {Source} */
export function sourceOf(what, given) {
  if (typeof given !== "object" || !given || Array.isArray(given))
    throw wrongType(what, "an object or a Map from paths to contents", given);
  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map();
  /** @type {Map<string, Set<string>>} */
  const folders = new Map([["", new Set()]]);
  for (const [path, content] of Symbol.iterator in given ? given : Object.entries(given)) {
    const parts = partsOf(path);
    if (files.has(parts.join("/")))
      throw new TypeError(`${what} has ${shown(parts.join("/"))} twice`);
    files.set(
      parts.join("/"),
      typeof content === "string" ? content : bytesOf(`${path}, if it is no string,`, content),
    );
    parts.forEach((part, i) => {
      const folder = parts.slice(0, i).join("/");
      folders.set(
        folder,
        (folders.get(folder) ?? new Set()).add(i + 1 < parts.length ? `${part}/` : part),
      );
    });
  }
  return {
    read(path) {
      const content = files.get(partsOf(path).join("/"));
      return typeof content === "string" ? utf8(content) : (content ?? "there is no such file");
    },
    list: (path) => folders.get(partsOf(path).join("/")) ?? null,
  };
}

/**
 * The host behind a `tg_loader`. It allocates its one buffer now, since a host may not throw.
 * @param {Heap} heap @param {Source} source
 */
export function loaderOf(heap, source) {
  const buffer = heap.temporary(PIECE + 1);
  /** @param {Uint8Array} bytes */
  const put = (bytes) => {
    const piece = bytes.subarray(0, PIECE);
    heap.u8.set(piece, buffer);
    heap.u8[buffer + piece.length] = 0;
    return piece.length;
  };
  return {
    /** @param {number} path @param {number} sink */
    read(path, sink) {
      const content = source.read(heap.text(path));
      if (typeof content === "string") {
        put(utf8(content));
        return buffer;
      }
      for (let at = 0; at < content.length; at += PIECE)
        if (!heap.c.tg_sink_write(sink, buffer, put(content.subarray(at)))) break;
      return 0;
    },
    /** @param {number} path @param {number} sink */
    list(path, sink) {
      const names = source.list(heap.text(path));
      for (const name of names ?? []) heap.c.tg_sink_write(sink, buffer, put(utf8(name)));
      return names !== null;
    },
  };
}
