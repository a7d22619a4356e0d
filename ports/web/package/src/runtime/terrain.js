// The maps around the player, their ground and their features, as plain data.
/** @import * as api from "../../types/runtime.js" */
/** @import { Heap } from "./heap.js" */
/** @import { Struct } from "./layout.js" */
/** @import { World } from "./world.js" */
import { putPlace } from "./names.js";

/** @param {Heap} heap @param {number} bits @returns {api.Direction[]} */
const directionsOf = (heap, bits) =>
  heap.enums.tg_direction.names.filter((_, value) => bits & (1 << value));

/**
 * For the calls that write at most `capacity` structs and return how many there are.
 * @param {Struct} struct @param {(out: number, capacity: number) => number} fill
 */
function gather(struct, fill) {
  return struct.heap.scope(() => {
    const count = fill(0, 0);
    const list = struct.heap.temporary(count * struct.size);
    return struct.list(list, fill(list, count));
  });
}

/** @param {World} world */
export function mapsOf(world) {
  const { c, structs } = world.heap;
  return gather(structs.tg_map_view, (out, capacity) =>
    c.tg_view_maps(world.pointer, out, capacity),
  ).map(({ map, x, y }) => ({ map: world.pack.lexicon.map.name(map), x, y }));
}

/** @param {World} world @param {string} map */
export function featuresOf(world, map) {
  const { c, structs, enums } = world.heap;
  const names = world.pack.lexicon;
  const id = names.map.id(map);
  const tile = enums.limits.value("tile");
  return gather(structs.tg_feature_view, (out, capacity) =>
    c.tg_view_features(world.pointer, id, out, capacity),
  ).map(
    (view) =>
      /** @type {api.Feature} */ ({
        ...view,
        object: names.object.nameOrNull(view.object),
        kind: enums.tg_feature_kind.names[view.kind],
        look: names.word.nameOrNull(view.look),
        sprite: names.sprite.nameOrNull(view.sprite),
        terrain: names.terrain.nameOrNull(view.terrain),
        x: view.x / tile,
        y: view.y / tile,
        presence: view.presence / 255,
        moving: view.moving !== 0,
        directions: directionsOf(world.heap, view.directions),
      }),
  );
}

/** @param {World} world @param {api.PlaceLike} place @returns {api.Ground | null} */
export function groundOf(world, place) {
  const { c, structs, enums } = world.heap;
  const names = world.pack.lexicon;
  const ground = structs.tg_ground.from(c.tg_ground_at, world.pointer, putPlace(names, place));
  if (!ground.terrain) return null;
  return {
    terrain: names.terrain.name(ground.terrain),
    zone: names.encounters.nameOrNull(ground.zone),
    height: ground.height,
    traits: enums.tg_trait.flags(ground.traits),
    enter: directionsOf(world.heap, ground.enter),
    leave: directionsOf(world.heap, ground.leave),
    orientation: enums.tg_orientation.names[ground.orientation],
  };
}
