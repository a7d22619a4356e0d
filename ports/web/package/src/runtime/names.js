// Between a pack's ids and the names that JavaScript uses for them.
/** @import * as api from "../../types/runtime.js" */
/** @import { Fields } from "./layout.js" */
/** @import { Heap } from "./heap.js" */
import { integer, shown, TallgrassError, wrongType } from "./errors.js";

const SLOTS = 2 ** 16;
const LAST_TILE = 2 ** 15 - 1;

/** The player has the first serial and the first slot. */
export const PLAYER = 1;

/** @param {number} slot @param {number} serial */
export const actorId = (slot, serial) => (serial - 1) * SLOTS + slot + PLAYER;

/** @param {Fields} actor A `tg_actor`. */
export const actorIdOrNull = ({ slot, serial }) => (serial ? actorId(slot, serial) : null);

/** @param {unknown} id */
export function actorOf(id) {
  const number = integer("an actor's id", id, PLAYER, SLOTS * (2 ** 32 - 1)) - PLAYER;
  return { slot: number % SLOTS, serial: Math.floor(number / SLOTS) + 1 };
}

/** The names of one `tg_kind`, decoded once each. */
export class Names {
  /** @type {Map<number, string>} */
  #known = new Map();

  /** @param {Heap} heap @param {number} pack @param {api.Kind} kind */
  constructor(heap, pack, kind) {
    this.heap = heap;
    this.pack = pack;
    this.noun = kind;
    this.kind = heap.enums.tg_kind.value(kind);
  }

  /** @returns {number} */
  get count() {
    return this.heap.c.tg_count(this.pack, this.kind);
  }

  /** @param {number} id */
  name(id) {
    let name = this.#known.get(id);
    if (name === undefined)
      this.#known.set(id, (name = this.heap.text(this.heap.c.tg_name(this.pack, this.kind, id))));
    return name;
  }

  /** @param {number} id */
  nameOrNull(id) {
    return id ? this.name(id) : null;
  }

  /** @param {unknown} name @returns {number} */
  find(name) {
    const { heap } = this;
    return heap.scope(() =>
      heap.c.tg_find(this.pack, this.kind, heap.putText(`a ${this.noun}'s name`, name)),
    );
  }

  /** @param {unknown} name */
  id(name) {
    const id = this.find(name);
    if (!id) throw new TallgrassError("unknown", `the pack has no ${this.noun} ${shown(name)}`);
    return id;
  }
}

/** @typedef {Record<api.Kind, Names>} Lexicon */

/** @param {Lexicon} names @param {Fields} place @returns {api.Place} */
export const placeOf = (names, { map, x, y, surface }) => ({
  map: names.map.name(map),
  x,
  y,
  surface,
});

/** A `tg_place` argument. Tiles too far out for it stay off the map. @param {Lexicon} names @param {api.PlaceLike} place */
export function putPlace(names, place) {
  if (typeof place !== "object" || !place) throw wrongType("a place", "{ map, x, y }", place);
  /** @param {"x" | "y"} axis */
  const tile = (axis) => Math.max(-LAST_TILE, Math.min(integer(axis, place[axis]), LAST_TILE));
  return names.map.heap.structs.tg_place.of({
    map: names.map.id(place.map),
    x: tile("x"),
    y: tile("y"),
    surface: integer("surface", place.surface ?? 0, 0, 2 ** 16 - 1),
  });
}

/** @param {Lexicon} names @param {Fields} creature @returns {api.Creature | null} */
export function creatureOf(names, { species, level, gender, rare }) {
  if (!species) return null;
  return {
    species: names.species.name(species),
    level,
    gender: gender ? names.species.heap.enums.tg_gender.names[gender] : "none",
    rare: rare !== 0,
  };
}

/** @param {Lexicon} names @param {Fields} holder A `tg_request` or a `tg_meeting`. */
export const creaturesOf = (names, { creature, secondCreature }) =>
  [creature, secondCreature].flatMap((one) => creatureOf(names, one) ?? []);

/** @param {Lexicon} names @param {number} type A `tg_variable_type`. @param {number} value @returns {api.Value} */
export function valueOf(names, type, value) {
  const kind = names.word.heap.enums.tg_variable_type.names[type];
  if (kind === "flag") return value !== 0;
  return kind === "word" ? names.word.name(value) : value;
}
