/** @import * as api from "../../types/runtime.js" */
import { bytesOf, checkOptions, TallgrassError } from "./errors.js";
import { Heap } from "./heap.js";
import { Pack } from "./pack.js";

/** @typedef {(place: string | URL) => Promise<WebAssembly.Module>} Reader */

/** @type {Reader} */
export async function fetchModule(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // Streaming is refused unless the server knows the type.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** @param {api.LoadOptions} options @param {() => URL} usual @param {Reader} read */
export async function startHeap(options, usual, read) {
  checkOptions(options, ["wasm"]);
  const wasm = options.wasm ?? usual();
  const isPlace = typeof wasm === "string" || wasm instanceof URL;
  const bytes = isPlace || wasm instanceof WebAssembly.Module ? null : bytesOf("wasm", wasm);
  const heap = new Heap();
  try {
    if (isPlace) await heap.start(await read(wasm));
    else
      await heap.start(
        bytes ? await WebAssembly.compile(/** @type {BufferSource} */ (bytes)) : wasm,
      );
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : cause;
    throw new TallgrassError("load", `cannot load ${isPlace ? wasm : "the module"}: ${why}`, {
      cause,
    });
  }
  return heap;
}

/** @implements {api.Runtime} */
export class Runtime {
  /** @param {Heap} heap */
  constructor(heap) {
    this.heap = heap;
    this.version = heap.text(heap.c.tg_web_version());
  }

  /** @param {api.Bytes} bytes */
  openPack(bytes) {
    return Pack.open(this.heap, bytes);
  }

  memory() {
    return { used: this.heap.c.tg_web_memory_used(), reserved: this.heap.u8.length };
  }
}
