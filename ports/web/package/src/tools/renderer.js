/** @import * as api from "../../types/index.js" */
/** @import { Fields } from "../runtime/layout.js" */
/** @import { Pack } from "../runtime/pack.js" */
import {
  checkOptions,
  integer,
  outOfMemory,
  TallgrassError,
  wrongType,
} from "../runtime/errors.js";
import { own, Resource } from "../runtime/resource.js";
import { World } from "../runtime/world.js";
import { origins } from "./build.js";
import { sourceOf } from "./sources.js";

const MAX_SIDE = 16384;

/** @implements {api.Renderer} */
export class Renderer extends Resource {
  #pack;
  #follower;

  /** @param {Pack} pack @param {api.RendererOptions} options */
  constructor(pack, options) {
    checkOptions(options, ["images"]);
    const { heap } = pack;
    const { c, structs } = heap;
    const origin = options.images
      ? { source: sourceOf("images", options.images), root: "." }
      : origins.get(pack);
    /** @type {api.Renderer["warnings"]} */
    const warnings = [];
    let pointer = 0,
      follower = 0,
      file = 0,
      host = 0;
    const release = heap.keep(() => {
      follower = heap.putBytes(new Uint8Array(structs.tg_follower.size));
      const root = heap.putText("root", origin?.root ?? ".");
      host = heap.host({
        image(path, size) {
          const bytes = origin?.source.read(heap.text(path));
          if (typeof bytes !== "object") return 0;
          c.free(file);
          file = c.malloc(bytes.length + 1);
          if (file) heap.u8.set(bytes, file);
          heap.setWord(size, bytes.length);
          return file;
        },
        warn: (path, cause) => warnings.push({ path: heap.text(path), cause: heap.text(cause) }),
      });
      pointer = c.tg_web_renderer_new(pack.pointer, root, host);
      if (pointer) return;
      heap.dropHost(host);
      throw outOfMemory();
    });
    super(heap, "renderer", pointer, pack, () => {
      c.tg_renderer_free(pointer);
      c.free(file);
      heap.dropHost(host);
      release();
    });
    this.warnings = warnings;
    this.#pack = pack;
    this.#follower = follower;
  }

  /**
   * @param {number} width @param {number} height
   * @param {(canvas: () => number) => void} draw Gets what makes a `tg_canvas` argument.
   * @param {api.Picture["data"]} [into]
   */
  #picture(width, height, draw, into) {
    const { heap } = this;
    const size = 4 * width * height;
    if (into && !(ArrayBuffer.isView(into) && into.length === size && into.byteLength === size))
      throw wrongType("into", `a Uint8ClampedArray of ${size} bytes`, into);
    return heap.scope(() => {
      const pixels = heap.temporary(size);
      heap.u8.fill(0, pixels, pixels + size);
      draw(() => heap.structs.tg_canvas.of({ pixels, width, height }));
      heap.c.tg_web_to_rgba(pixels, width * height);
      const data = into ?? new Uint8ClampedArray(size);
      data.set(heap.u8.subarray(pixels, pixels + size));
      return { width, height, data };
    });
  }

  /** @param {Fields} camera A `tg_camera`. */
  #cameraOf(camera) {
    return /** @type {api.Camera} */ ({ ...camera, map: this.#pack.lexicon.map.name(camera.map) });
  }

  /** @param {api.Camera} camera */
  #fieldsOf({ map, x, y, tileWidth, tileHeight }) {
    return {
      map: this.#pack.lexicon.map.id(map),
      x: integer("camera.x", x),
      y: integer("camera.y", y),
      tileWidth: integer("camera.tileWidth", tileWidth, 1, MAX_SIDE),
      tileHeight: integer("camera.tileHeight", tileHeight, 1, MAX_SIDE),
    };
  }

  /** @param {api.World} given @param {number} width @param {number} height @param {api.DrawOptions} options */
  draw(given, width, height, options = {}) {
    const { heap, pointer } = this;
    const { c, structs } = heap;
    const world = own(heap, World, "world", given);
    if (world.pack !== this.#pack)
      throw new TallgrassError("other_world", "this world is not of the renderer's pack");
    checkOptions(options, ["camera", "clock", "sky", "into"]);
    integer("the width", width, 1, MAX_SIDE);
    integer("the height", height, 1, MAX_SIDE);
    const clock = integer("the clock", options.clock ?? world.tick, 0, Number.MAX_SAFE_INTEGER);
    const camera = options.camera
      ? this.#fieldsOf(options.camera)
      : structs.tg_camera.from(c.tg_camera_follow, this.#follower, world.pointer, width, height);
    /** @param {() => number} canvas */
    const draw = (canvas) => {
      c.tg_render(pointer, world.pointer, structs.tg_camera.of(camera), canvas());
      if (options.sky ?? true)
        c.tg_render_sky(world.pointer, structs.tg_camera.of(camera), canvas(), clock);
    };
    return {
      ...this.#picture(width, height, draw, options.into),
      camera: camera.map ? this.#cameraOf(camera) : null,
    };
  }

  /** @param {string} map */
  wholeMap(map) {
    this.checkAlive();
    const { heap } = this;
    const id = this.#pack.lexicon.map.id(map);
    const camera = heap.structs.tg_camera.from(
      heap.c.tg_camera_on_map,
      this.#pack.pointer,
      id,
      heap.out,
      heap.out + 4,
    );
    return { width: heap.word(), height: heap.word(heap.out + 4), camera: this.#cameraOf(camera) };
  }

  /** @param {api.Figure} figure */
  figure(figure) {
    const { heap, pointer } = this;
    const { c, structs } = heap;
    const names = this.#pack.lexicon;
    checkOptions(figure, ["sprite", "species", "facing", "frame", "scale"]);
    const pose = {
      ...("species" in figure
        ? { species: names.species.id(figure.species) }
        : { sprite: names.sprite.id(figure.sprite) }),
      facing: heap.enums.tg_direction.value(figure.facing ?? "down", "facing"),
      frame: integer("frame", figure.frame ?? 0, 0, 3),
      scale: integer("scale", figure.scale ?? 1, 1, 64),
    };
    /** @type {(x: number, y: number, canvas: number) => Fields} */
    const drawAt = (x, y, canvas) =>
      structs.tg_rect.from(
        c.tg_render_figure,
        pointer,
        structs.tg_figure.of({ ...pose, x, y }),
        canvas,
      );
    const { x, y, width, height } = drawAt(0, 0, structs.tg_canvas.of({}));
    return this.#picture(width, height, (canvas) => drawAt(-x, -y, canvas()));
  }
}
