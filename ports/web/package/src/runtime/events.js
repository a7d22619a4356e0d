// Gives the general fields of a `tg_event` the names that they have for its kind.
/** @import * as api from "../../types/runtime.js" */
/** @import { Fields } from "./layout.js" */
/** @import { World } from "./world.js" */
import { times } from "./layout.js";
import { actorId, actorIdOrNull, creatureOf, placeOf } from "./names.js";

/** @param {World} world @param {string} kind @param {Fields} event */
function details(world, kind, event) {
  const { c, enums } = world.heap;
  const names = world.pack.lexicon;
  const { value } = event;
  /** @param {number} id */
  const text = (id) => world.heap.text(c.tg_text(world.pack.pointer, id));
  const object = names.object.nameOrNull(event.object);
  const at = placeOf(names, event.at);
  const placed = { actor: actorIdOrNull(event.actor), object, at };
  switch (kind) {
    case "say":
    case "ask":
    case "request":
    case "battle":
      return {};
    case "bump":
      return { ...placed, direction: enums.tg_direction.names[value] };
    case "spawn":
      return { ...placed, creature: creatureOf(names, event.creature) };
    case "despawn":
      return {
        ...placed,
        creature: creatureOf(names, event.creature),
        reason: enums.tg_despawn_reason.names[value],
      };
    case "emote":
      return { ...placed, name: text(event.name) };
    case "blocked":
      return { ...placed, file: text(event.text), line: value };
    case "full":
      return { capacity: enums.tg_capacity.names[value], object };
    case "miss":
      return { method: text(event.text), at };
    case "rustle":
      return { patch: enums.tg_patch_kind.names[value], at };
    case "expire":
      return { variable: names.variable.name(value) };
    case "error":
      return { file: text(event.text), line: value };
    case "snippet":
      return { name: text(event.name), file: text(event.text), line: value };
    default:
      return placed;
  }
}

/** Nearly every event is a step, so those are read without the general walk over fields. @param {World} world @param {number} at */
function stepAt(world, at) {
  const { data, structs } = world.heap;
  const names = world.pack.lexicon;
  const event = structs.tg_event.offsets,
    actor = structs.tg_actor.offsets,
    place = structs.tg_place.offsets;
  const who = at + event.actor,
    where = at + event.at;
  return {
    kind: "step",
    tick: data.getUint32(at + event.tick, true),
    actor: actorId(
      data.getUint32(who + actor.slot, true),
      data.getUint32(who + actor.serial, true),
    ),
    object: names.object.nameOrNull(data.getUint32(at + event.object, true)),
    at: {
      map: names.map.name(data.getUint16(where + place.map, true)),
      x: data.getInt16(where + place.x, true),
      y: data.getInt16(where + place.y, true),
      surface: data.getUint16(where + place.surface, true),
    },
    height: data.getInt32(at + event.value, true),
  };
}

/** @param {World} world */
export function eventsOf(world) {
  const { heap } = world;
  const struct = heap.structs.tg_event;
  const first = heap.c.tg_events(world.pointer, heap.out);
  const events = times(heap.word(), (index) => {
    const at = first + index * struct.size;
    const kind = heap.enums.tg_event_kind.names[heap.word(at + struct.offsets.kind)];
    if (kind === "step") return stepAt(world, at);
    const event = struct.read(at);
    return { kind, tick: event.tick, ...details(world, kind, event) };
  });
  return /** @type {api.WorldEvent[]} */ (events);
}
