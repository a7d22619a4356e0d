/** @import * as api from "../../types/index.js" */
/** @import { Heap } from "../runtime/heap.js" */
/** @import { Source } from "./sources.js" */
import { TallgrassError } from "../runtime/errors.js";
import { Runtime } from "../runtime/instance.js";
import { readLayout } from "../runtime/layout.js";
import { putPlace } from "../runtime/names.js";
import { Pack } from "../runtime/pack.js";
import { own } from "../runtime/resource.js";
import { World } from "../runtime/world.js";
import { changesOf, habitatsOf, oddsOf, rowsOf, tableById, tablesOf } from "./answers.js";
import { Build } from "./build.js";
import { decodersOf } from "./decoders.js";
import { Renderer } from "./renderer.js";
import { press, Recorder, Replay } from "./replays.js";

/** @implements {api.Tallgrass} */
export class Tallgrass extends Runtime {
  #disk;

  /** @param {Heap} heap @param {Source | null} disk */
  constructor(heap, disk) {
    super(heap);
    const { c } = heap;
    if (!c.tg_web_tools_layout)
      throw new TallgrassError(
        "load",
        'this is runtime.wasm: use tallgrass.wasm, or import "tallgrass/runtime"',
      );
    readLayout(heap, c.tg_web_tools_layout());
    heap.host(decodersOf(heap), 0);
    this.#disk = disk;
  }

  /** @param {api.Pack} pack */
  #pack(pack) {
    return own(this.heap, Pack, "pack", pack);
  }

  /** @param {api.World} world */
  #world(world) {
    return own(this.heap, World, "world", world);
  }

  /** @param {api.CompileOptions} options */
  compile(options) {
    return Build.compile(this.heap, this.#disk, options);
  }

  /** @param {api.Pack} pack @param {api.Question} question */
  tables(pack, question = {}) {
    return tablesOf(this.#pack(pack), question);
  }

  /** @param {api.Pack} pack @param {number} table */
  rows(pack, table) {
    return rowsOf(this.#pack(pack), table);
  }

  /** @param {api.World} world @param {api.PlaceLike} place */
  tableAt(world, place) {
    const { pack, pointer } = this.#world(world);
    const id = this.heap.c.tg_table_at(pointer, putPlace(pack.lexicon, place));
    return id ? tableById(pack, id) : null;
  }

  /** @param {api.Pack} pack @param {api.OddsQuestion} question */
  odds(pack, question = {}) {
    return oddsOf(this.#pack(pack), question);
  }

  /** @param {api.Pack} pack @param {string} species @param {api.Question} question */
  where(pack, species, question = {}) {
    return habitatsOf(this.#pack(pack), species, question);
  }

  /** @param {api.Pack} before @param {api.Pack} after @param {Omit<api.Question, "world">} question */
  diff(before, after, question = {}) {
    return changesOf(this.#pack(before), this.#pack(after), question);
  }

  /** @param {api.World} world */
  record(world) {
    return new Recorder(this.#world(world));
  }

  /** @param {api.Pack} pack @param {string | api.Bytes} replay @param {{name?: string}} options */
  replay(pack, replay, options = {}) {
    return Replay.open(this.#pack(pack), replay, options);
  }

  /** @param {api.World} world @param {string} keys */
  press(world, keys) {
    press(this.#world(world), keys);
  }

  /** @param {api.Pack} pack @param {api.RendererOptions} options */
  createRenderer(pack, options = {}) {
    return new Renderer(this.#pack(pack), options);
  }
}
