/** @import * as api from "../../types/runtime.js" */
/** @import { Heap } from "./heap.js" */
/** @import { Lexicon } from "./names.js" */
import { bytesOf, checkOptions, integer, wrongType } from "./errors.js";
import { times } from "./layout.js";
import { Names, placeOf, valueOf } from "./names.js";
import { Resource } from "./resource.js";
import { imageOf, propertiesOf, sceneryOf } from "./scenery.js";
import { World } from "./world.js";

/** @implements {api.Pack} */
export class Pack extends Resource {
  #bytes;
  #lexicon;

  /**
   * @param {Heap} heap @param {number} pointer @param {{at: number, size: number}} bytes
   * @param {Resource | null} owner @param {() => void} release
   */
  constructor(heap, pointer, bytes, owner, release) {
    super(heap, "pack", pointer, owner, release);
    this.#bytes = bytes;
    this.#lexicon = /** @type {Lexicon} */ (
      Object.fromEntries(
        heap.enums.tg_kind.names.map((kind) => [kind, new Names(heap, pointer, kind)]),
      )
    );
  }

  /** @param {Heap} heap @param {api.Bytes} given */
  static open(heap, given) {
    const bytes = bytesOf("a pack", given);
    const fault = heap.structs.tg_fault.of({});
    let at = 0;
    const release = heap.keep(() => {
      at = heap.putBytes(bytes);
      heap.check(heap.c.tg_pack_open(at, bytes.length, heap.out, fault), "open this pack", fault);
    });
    return new Pack(heap, heap.word(), { at, size: bytes.length }, null, release);
  }

  get lexicon() {
    this.checkAlive();
    return this.#lexicon;
  }

  get hash() {
    return this.heap.c.tg_pack_hash(this.pointer) >>> 0;
  }

  bytes() {
    this.checkAlive();
    return this.heap.copy(this.#bytes.at, this.#bytes.size);
  }

  /** @param {api.Kind} kind */
  #namesOf(kind) {
    this.heap.enums.tg_kind.value(kind, "the kind");
    return this.lexicon[kind];
  }

  /** @param {api.Kind} kind */
  names(kind) {
    const names = this.#namesOf(kind);
    return times(names.count, (index) => names.name(index + 1));
  }

  /** @param {api.Kind} kind @param {string} name */
  has(kind, name) {
    return this.#namesOf(kind).find(name) !== 0;
  }

  /** @param {number} id */
  variableInfo(id) {
    const { c, structs } = this.heap;
    return structs.tg_variable_info.from(c.tg_variable_get_info, this.pointer, id);
  }

  /** @param {string} name */
  variable(name) {
    const { heap, lexicon } = this;
    const info = this.variableInfo(lexicon.variable.id(name));
    const type = heap.enums.tg_variable_type.names[info.type];
    const words = times(info.wordCount, (index) =>
      lexicon.word.name(heap.word(info.words + 4 * index)),
    );
    return /** @type {api.Variable} */ ({
      name,
      type,
      initial: valueOf(lexicon, info.type, info.initial),
      ...(type === "number" && { min: info.min, max: info.max }),
      ...(type === "word" && { words, closed: info.closed }),
    });
  }

  /** @param {string} name */
  map(name) {
    const { c, structs } = this.heap;
    const info = structs.tg_map_info.from(
      c.tg_map_get_info,
      this.pointer,
      this.lexicon.map.id(name),
    );
    return {
      name,
      width: info.width,
      height: info.height,
      surfaces: info.surfaceCount,
      objects: times(info.objectCount, (index) =>
        this.lexicon.object.name(info.firstObject + index),
      ),
      properties: propertiesOf(this, info.properties),
    };
  }

  /** @param {string} name */
  object(name) {
    const { c, structs } = this.heap;
    const { lexicon } = this;
    const info = structs.tg_object_info.from(
      c.tg_object_get_info,
      this.pointer,
      lexicon.object.id(name),
    );
    return /** @type {api.ObjectInfo} */ ({
      ...info,
      at: info.at.map ? placeOf(lexicon, info.at) : null,
      sprite: lexicon.sprite.nameOrNull(info.sprite),
      properties: propertiesOf(this, info.properties),
    });
  }

  images() {
    return times(
      this.heap.c.tg_image_count(this.pointer),
      (index) => imageOf(this, index + 1) ?? [],
    ).flat();
  }

  /** @param {string} sprite */
  spriteSheet(sprite) {
    return imageOf(this, this.heap.c.tg_sprite_image(this.pointer, this.lexicon.sprite.id(sprite)));
  }

  /** @param {string} map */
  scenery(map) {
    return sceneryOf(this, this.lexicon.map.id(map));
  }

  /** @param {string} map @param {number} tile */
  tilePicture(map, tile, tick = 0) {
    const { c, structs } = this.heap;
    const picture = structs.tg_tile_picture.from(
      c.tg_tile_get_picture,
      this.pointer,
      this.lexicon.map.id(map),
      integer("the tile", tile, -(2 ** 31), 2 ** 32 - 1),
      integer("the tick", tick, 0, 2 ** 32 - 1),
    );
    const image = imageOf(this, picture.image);
    return image && /** @type {api.TilePicture} */ ({ ...picture, image });
  }

  /** @param {api.WorldOptions} options */
  createWorld(options = {}) {
    checkOptions(options, ["seed", "actors", "events"]);
    const { seed = 1, actors = 0, events = 0 } = options;
    const { limits } = this.heap.enums;
    if (!(typeof seed === "bigint" || Number.isSafeInteger(seed)) || seed < 0 || seed >= 2 ** 64)
      throw wrongType("the seed", "a whole number, or a BigInt of up to 64 bits", seed);
    return World.start(this, {
      seed: BigInt(seed),
      actors: integer("actors", actors, 0, limits.value("max_actors")),
      events: integer("events", events, 0, limits.value("max_events")),
    });
  }
}
