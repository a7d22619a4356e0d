/** @import * as api from "../../types/runtime.js" */
/** @import { Fields } from "./layout.js" */
/** @import { World } from "./world.js" */
import { shown } from "./errors.js";
import { actorId, creatureOf, placeOf } from "./names.js";

/** @param {World} world @param {Fields} view A `tg_actor_view`. @returns {api.Actor} */
export function describeActor(world, view) {
  const { enums } = world.heap;
  const names = world.pack.lexicon;
  const tile = enums.limits.value("tile");
  return {
    id: actorId(view.actor.slot, view.actor.serial),
    object: names.object.nameOrNull(view.object),
    sprite: names.sprite.nameOrNull(view.sprite),
    at: placeOf(names, view.at),
    from: placeOf(names, view.from),
    x: view.x / tile,
    y: view.y / tile,
    height: view.height,
    hop: view.hop / tile,
    facing: enums.tg_direction.names[view.facing],
    motion: enums.tg_motion.names[view.motion],
    progress: view.progress / 256,
    travel: enums.tg_travel.names[view.travel],
    riding: enums.tg_riding.names[view.riding],
    frame: view.frame,
    buried: view.buried !== 0,
    sparkles: view.sparkles !== 0,
    emote: names.word.nameOrNull(view.emote),
    emoteProgress: view.emoteProgress / 256,
    creature: creatureOf(names, view.creature),
  };
}

/**
 * Reads C's own array. It keeps no typed array, so it stays right when memory grows.
 * @implements {api.ActorView}
 */
export class ActorView {
  #world;
  #heap;
  #names;
  #size;
  #offsets;
  #perTile;
  #first = 0;
  #capacity = 0;
  #count = 0;

  /** @param {World} world */
  constructor(world) {
    const { structs, enums } = world.heap;
    const { actor, x, y, height, hop, facing, frame, sprite, creature } =
      structs.tg_actor_view.offsets;
    this.#world = world;
    this.#heap = world.heap;
    this.#names = world.pack.lexicon;
    this.#size = structs.tg_actor_view.size;
    this.#perTile = 1 / enums.limits.value("tile");
    this.#offsets = {
      x,
      y,
      height,
      hop,
      facing,
      frame,
      sprite,
      slot: actor + structs.tg_actor.offsets.slot,
      serial: actor + structs.tg_actor.offsets.serial,
      species: creature + structs.tg_creature.offsets.species,
    };
  }

  refill() {
    const { c } = this.#heap;
    const count = c.tg_view_actors(this.#world.pointer, this.#first, this.#capacity);
    if (count > this.#capacity) {
      this.release();
      this.#first = this.#heap.allocate(2 * count * this.#size);
      this.#capacity = 2 * count;
      c.tg_view_actors(this.#world.pointer, this.#first, this.#capacity);
    }
    this.#count = count;
  }

  release() {
    this.#heap.c.free(this.#first);
    this.#first = this.#capacity = this.#count = 0;
  }

  get count() {
    if (this.#count === 0) this.#world.checkAlive();
    return this.#count;
  }

  /** @param {number} index */
  #at(index) {
    if (index >>> 0 !== index || index >= this.#count) this.#refuse(index);
    return this.#first + index * this.#size;
  }

  /** @param {number} index */
  #refuse(index) {
    throw new RangeError(`the view has ${this.count} actors, and none at ${shown(index)}`);
  }

  /** @param {number} index */
  id(index) {
    const at = this.#at(index);
    return actorId(
      this.#heap.word(at + this.#offsets.slot),
      this.#heap.word(at + this.#offsets.serial),
    );
  }

  /** @param {number} index */
  x(index) {
    return this.#heap.data.getInt32(this.#at(index) + this.#offsets.x, true) * this.#perTile;
  }

  /** @param {number} index */
  y(index) {
    return this.#heap.data.getInt32(this.#at(index) + this.#offsets.y, true) * this.#perTile;
  }

  /** @param {number} index */
  height(index) {
    return this.#heap.data.getInt32(this.#at(index) + this.#offsets.height, true);
  }

  /** @param {number} index */
  hop(index) {
    return this.#heap.data.getInt32(this.#at(index) + this.#offsets.hop, true) * this.#perTile;
  }

  /** @param {number} index @returns {api.Direction} */
  facing(index) {
    return this.#heap.enums.tg_direction.names[
      this.#heap.u8[this.#at(index) + this.#offsets.facing]
    ];
  }

  /** @param {number} index */
  frame(index) {
    return this.#heap.u8[this.#at(index) + this.#offsets.frame];
  }

  /** @param {number} index */
  sprite(index) {
    return this.#names.sprite.nameOrNull(this.#heap.word(this.#at(index) + this.#offsets.sprite));
  }

  /** @param {number} index */
  species(index) {
    return this.#names.species.nameOrNull(this.#heap.word(this.#at(index) + this.#offsets.species));
  }

  /** @param {number} index */
  get(index) {
    return describeActor(this.#world, this.#heap.structs.tg_actor_view.read(this.#at(index)));
  }
}
