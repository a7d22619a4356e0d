// A pack's pictures and properties, as plain data.
/** @import * as api from "../../types/runtime.js" */
/** @import { Fields } from "./layout.js" */
/** @import { Pack } from "./pack.js" */
import { times } from "./layout.js";

/** @param {Pack} pack @param {Fields} run A `tg_properties`. @returns {api.Properties} */
export function propertiesOf(pack, run) {
  const { c, structs } = pack.heap;
  const properties = times(run.count, (index) =>
    structs.tg_property.from(c.tg_property_at, pack.pointer, structs.tg_properties.of(run), index),
  );
  return Object.fromEntries(properties.map(({ name, value }) => [name, value]));
}

/** @param {Pack} pack @param {number} id */
export function imageOf(pack, id) {
  const { c, structs } = pack.heap;
  if (!id) return null;
  return /** @type {api.ImageInfo} */ (
    structs.tg_image_info.from(c.tg_image_get_info, pack.pointer, id)
  );
}

/** @param {Pack} pack @param {number} map @param {number} index */
function layerOf(pack, map, index) {
  const { c, structs } = pack.heap;
  const { stampCount, ...layer } = structs.tg_layer.from(c.tg_layer_at, pack.pointer, map, index);
  return /** @type {api.Layer} */ ({
    ...layer,
    tiles: new Uint32Array(pack.heap.copy(layer.tiles, 4 * layer.width * layer.height).buffer),
    stamps: structs.tg_stamp.list(layer.stamps, stampCount),
    image: imageOf(pack, layer.image),
    properties: propertiesOf(pack, layer.properties),
  });
}

/** @param {Pack} pack @param {number} map */
export function sceneryOf(pack, map) {
  const { c, structs } = pack.heap;
  const { layerCount, tilesetCount, ...info } = structs.tg_scenery_info.from(
    c.tg_scenery_get_info,
    pack.pointer,
    map,
  );
  return /** @type {api.Scenery} */ ({
    ...info,
    layers: times(layerCount, (index) => layerOf(pack, map, index)),
    tilesets: times(tilesetCount, (index) => {
      const tileset = structs.tg_tileset_info.from(c.tg_tileset_at, pack.pointer, map, index);
      return { ...tileset, image: imageOf(pack, tileset.image) };
    }),
  });
}
