/** @import * as api from "../../types/index.js" */
/** @import { Heap } from "../runtime/heap.js" */
/** @import { Source } from "./sources.js" */
import { allocated, checkOptions, TallgrassError, wrongType } from "../runtime/errors.js";
import { times } from "../runtime/layout.js";
import { Pack } from "../runtime/pack.js";
import { Resource } from "../runtime/resource.js";
import { loaderOf, sourceOf } from "./sources.js";

/** Where the images of a compiled pack are. @type {WeakMap<Pack, {source: Source, root: string}>} */
export const origins = new WeakMap();

/** @param {Heap} heap @param {number} build */
function diagnosticsOf(heap, build) {
  const first = heap.c.tg_build_diagnostics(build, heap.out);
  return heap.structs.tg_diagnostic
    .list(first, heap.word())
    .map(
      ({ isError, ...rest }) =>
        /** @type {api.Diagnostic} */ ({ severity: isError ? "error" : "warning", ...rest }),
    );
}

/** @param {NonNullable<api.CompileOptions["slots"]>} slots */
const slotTexts = (slots) =>
  Object.entries(slots).map(([type, weights]) => {
    if (!Array.isArray(weights)) throw wrongType(`slots.${type}`, "an array of weights", weights);
    return `${type}=${weights.join(",")}`;
  });

/** A folder of one file stands for it, since a table file is read only by name. @param {Source} source */
function wholeOf(source) {
  const [first = ".", second] = source.list(".") ?? [];
  return second === undefined && !first.endsWith("/") ? first : ".";
}

/** @implements {api.Build} */
export class Build extends Resource {
  /** @type {Pack | null} */
  #pack = null;

  /** @param {Heap} heap @param {number} pointer @param {Source} source @param {() => void} release */
  constructor(heap, pointer, source, release) {
    super(heap, "build", pointer, null, release);
    const { c } = heap;
    const pack = c.tg_build_pack(pointer);
    const inputs = c.tg_build_inputs(pointer, heap.out);
    this.ok = pack !== 0;
    this.inputs = times(heap.word(), (index) => heap.text(heap.word(inputs + 4 * index)));
    this.diagnostics = diagnosticsOf(heap, pointer);
    if (!pack) return;
    const at = c.tg_build_bytes(pointer, heap.out);
    // The pack lies in the build, so neither outlives the other.
    this.#pack = new Pack(heap, pack, { at, size: heap.word() }, this, () => this.free());
    origins.set(this.#pack, { source, root: heap.text(c.tg_build_root(pointer)) });
  }

  /** @param {Heap} heap @param {Source | null} disk @param {api.CompileOptions} options */
  static compile(heap, disk, options) {
    checkOptions(options, ["files", "path", "slots", "encoding", "strict", "species"]);
    const source = options.files === undefined ? disk : sourceOf("files", options.files);
    if (!source) throw new TypeError("compile needs `files`: only Node has a disk to read");
    if (source === disk && options.path === undefined)
      throw new TypeError("compile needs `files` or `path`");
    const slots = slotTexts(options.slots ?? {});
    let pointer = 0,
      host = 0;
    // A conversion uses the options and the loader again.
    const release = heap.keep(() => {
      const opts = heap.structs.tg_compile_opts.of({
        path: heap.putText("path", options.path ?? wholeOf(source)),
        slots: heap.putTexts("slots", slots),
        slotCount: slots.length,
        encoding: heap.putOptionalText("encoding", options.encoding),
        strict: options.strict,
        species: heap.putOptionalText("species", options.species),
      });
      host = heap.host(loaderOf(heap, source));
      pointer = heap.c.tg_web_compile(opts, host);
      if (!pointer) heap.dropHost(host);
      allocated(pointer);
    });
    return new Build(heap, pointer, source, () => {
      heap.c.tg_build_free(pointer);
      heap.dropHost(host);
      release();
    });
  }

  get pack() {
    this.checkAlive();
    if (this.#pack) return this.#pack;
    throw this.#failure();
  }

  #failure() {
    const errors = this.diagnostics.filter(({ severity }) => severity === "error");
    return new TallgrassError(
      "compile",
      errors
        .map(({ text }) => text)
        .join("")
        .trimEnd(),
    );
  }

  /** @param {api.ConvertOptions} options */
  convert(options) {
    const { heap, pointer } = this;
    const { c, structs } = heap;
    checkOptions(options, ["to", "onto", "approximate", "prune"]);
    if (!this.ok) throw this.#failure();
    if (!options.to && !options.onto) throw new TypeError("convert needs `to` or `onto`");
    if (options.prune && !options.onto) throw new TypeError("`prune` needs `onto`");
    const formats = heap.enums.tg_table_format.names.map((_, format) =>
      heap.text(c.tg_table_format_name(format)),
    );
    const to = options.to ? formats.indexOf(options.to, 1) : 0;
    if (to < 0) throw wrongType("to", `one of ${formats.slice(1).join(", ")}`, options.to);
    return heap.scope(() => {
      const opts = structs.tg_convert_opts.of({
        ...options,
        to,
        onto: heap.putOptionalText("onto", options.onto),
      });
      const { bytes, size, losses, edits } = structs.tg_converted.from(c.tg_convert, pointer, opts);
      return {
        bytes: bytes ? heap.copy(bytes, size) : null,
        losses,
        edits,
        diagnostics: diagnosticsOf(heap, pointer),
      };
    });
  }
}
