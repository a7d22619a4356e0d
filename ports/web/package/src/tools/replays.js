/** @import * as api from "../../types/index.js" */
/** @import { Heap } from "../runtime/heap.js" */
/** @import { Pack } from "../runtime/pack.js" */
import { allocated, bytesOf, checkOptions, TallgrassError } from "../runtime/errors.js";
import { utf8 } from "../runtime/heap.js";
import { Resource } from "../runtime/resource.js";
import { World } from "../runtime/world.js";

/** A world has one observer. @type {WeakSet<World>} */
const recorded = new WeakSet();

/** @param {World} world */
function isNew(world) {
  const fresh = World.start(world.pack, world.options);
  const same = fresh.hash() === world.hash();
  fresh.free();
  return same;
}

/** @implements {api.Recorder} */
export class Recorder extends Resource {
  /** @param {World} world */
  constructor(world) {
    const { c, structs } = world.heap;
    if (recorded.has(world))
      throw new TallgrassError("busy", "this world is being recorded already");
    if (!isNew(world))
      throw new TallgrassError(
        "replay",
        "a recording starts on a new world; to begin later in a game, record one and load a save",
      );
    const pointer = allocated(
      c.tg_recorder_new(world.pointer, structs.tg_world_opts.of(world.options)),
    );
    super(world.heap, "recorder", pointer, world, () => {
      c.tg_recorder_free(pointer);
      recorded.delete(world);
    });
    recorded.add(world);
  }

  text() {
    return this.heap.text(allocated(this.heap.c.tg_recorder_text(this.pointer)));
  }
}

/** @param {Heap} heap @param {number} driver */
function checkDriver(heap, driver) {
  const error = heap.c.tg_driver_error(driver);
  if (error) throw new TallgrassError("replay", heap.text(error).trimEnd());
}

/** @implements {api.Replay} */
export class Replay extends Resource {
  /** @param {World} world @param {number} driver */
  constructor(world, driver) {
    super(world.heap, "replay", driver, world, () => {
      world.heap.c.tg_driver_free(driver);
      world.free();
    });
    this.world = world;
  }

  /** @param {Pack} pack @param {string | api.Bytes} replay @param {{name?: string}} options */
  static open(pack, replay, options) {
    checkOptions(options, ["name"]);
    const { heap } = pack;
    const { c, structs } = heap;
    const bytes =
      typeof replay === "string" ? utf8(replay) : bytesOf("a replay that is no string", replay);
    const driver = heap.scope(() =>
      allocated(
        c.tg_driver_from_replay(
          heap.putText("name", options.name ?? "replay"),
          heap.putBytes(bytes),
          bytes.length,
        ),
      ),
    );
    try {
      checkDriver(heap, driver);
      return new Replay(
        World.start(pack, structs.tg_world_opts.from(c.tg_driver_opts, driver)),
        driver,
      );
    } catch (error) {
      c.tg_driver_free(driver);
      throw error;
    }
  }

  step() {
    if (this.heap.c.tg_driver_step(this.pointer, this.world.pointer)) return true;
    checkDriver(this.heap, this.pointer);
    return false;
  }

  run() {
    while (this.step());
  }

  warnings() {
    return this.heap.text(this.heap.c.tg_driver_warnings(this.pointer)).split("\n").filter(Boolean);
  }
}

/** @param {World} world @param {string} keys */
export function press(world, keys) {
  const { heap, pointer } = world;
  heap.scope(() => {
    const driver = allocated(heap.c.tg_driver_from_keys(heap.putText("the keys", keys), 1));
    try {
      checkDriver(heap, driver);
      while (heap.c.tg_driver_step(driver, pointer));
      checkDriver(heap, driver);
    } finally {
      heap.c.tg_driver_free(driver);
    }
  });
}
