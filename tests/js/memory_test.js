import assert from "node:assert/strict";
import { test } from "node:test";
import v8 from "node:v8";
import { load } from "tallgrass";
import { load as loadRuntime } from "tallgrass/runtime";
import { filesOf, inProject, MEADOW, packOf, refuses, rejectsType, tg } from "./support.js";

test("thousands of compiles, good and bad, leave no memory behind", async () => {
  const own = await load();
  const { used, reserved } = own.memory();
  for (let round = 0; round < 2000; round++) {
    const build = own.compile({
      files: { "world.tg": round % 2 ? MEADOW : MEADOW.slice(0, round % MEADOW.length) + "}}" },
    });
    assert.ok(own.memory().used > used);
    build.free();
  }
  assert.deepEqual(own.memory(), { used, reserved });
});

test("nor does any other call, whether it succeeds or throws", () => {
  const files = filesOf("examples/starter");
  const useEverything = () => {
    const build = tg.compile({ files });
    const { pack } = build;
    const world = pack.createWorld();
    const recorder = tg.record(world);
    tg.press(world, "up left*3 up a");
    world.load(world.save());
    world.restore(world.snapshot());
    world.actors();
    world.maps();
    tg.replay(pack, recorder.text()).run();
    tg.createRenderer(pack).draw(world, 64, 48);
    tg.odds(pack, { world, levels: true });
    tg.where(pack, "Burrowl");
    tg.diff(pack, pack);
    build.convert({ onto: "encounters.txt" });
    tg.openPack(pack.bytes()).free();
    for (const fails of [
      () => tg.openPack(new Uint8Array(99)),
      () => world.load(new Uint8Array(99)),
      () => world.set("time", "no\0on"),
      () => tg.where(pack, "Nobody"),
      () => tg.odds(pack, { set: { nothing: 1 } }),
      () => tg.replay(pack, "nonsense"),
      () => tg.press(world, "sideways"),
      () => tg.compile({ files, species: "\0" }),
    ])
      assert.throws(fails);
    build.free();
  };
  const { used } = tg.memory();
  useEverything();
  assert.equal(tg.memory().used, used);
});

test("whatever was made from a freed build throws", () => {
  const build = tg.compile({ files: { "world.tg": MEADOW } });
  const { pack } = build;
  const world = pack.createWorld();
  const [view, recorder, renderer] = [world.view(), tg.record(world), tg.createRenderer(pack)];
  const replay = tg.replay(pack, recorder.text());
  const place = { map: "meadow", x: 1, y: 1 };
  build[Symbol.dispose]();
  for (const use of [
    () => build.pack,
    () => build.convert({ to: "csv" }),
    () => pack.bytes(),
    () => pack.names("map"),
    () => pack.createWorld(),
    () => tg.odds(pack),
    () => world.step(),
    () => world.events(),
    () => world.snapshot(),
    () => world.groundAt(place),
    () => world.encounters.draw({ encounters: "meadow" }),
    () => view.count,
    () => view.x(0),
    () => recorder.text(),
    () => replay.step(),
    () => renderer.draw(world, 8, 8),
  ])
    refuses("freed", /was freed/, use);
  for (const resource of [build, pack, world, recorder, renderer, replay]) resource.free();
});

test("the things of another instance are refused", async () => {
  const other = await load();
  rejectsType(/another call of load/, () => other.odds(packOf(MEADOW)));
  // @ts-expect-error
  rejectsType(/must be a pack/, () => tg.odds(tg.compile({ files: {} })));
});

test("a view stays right when memory grows under it", async () => {
  const runtime = await loadRuntime();
  const pack = runtime.openPack(packOf(MEADOW).bytes());
  const view = pack.createWorld().view();
  const { reserved } = runtime.memory();
  pack.createWorld({ actors: 30000 });
  assert.ok(runtime.memory().reserved > reserved);
  assert.deepEqual([view.x(1), view.y(1), view.facing(1)], [6, 1, "down"]);
});

test("stepping and reading a view allocate nothing", () => {
  const world = tg.compile({ path: inProject("examples/fernvale") }).pack.createWorld();
  const sum = new Float64Array(1);
  const frame = () => {
    world.step("left");
    const view = world.view();
    for (let i = 0; i < view.count; i++) sum[0] += view.x(i) + view.y(i);
  };
  const FRAMES = 20000;
  const growth = () => {
    const collections = new v8.GCProfiler();
    collections.start();
    const before = v8.getHeapStatistics().used_heap_size;
    for (let i = 0; i < FRAMES; i++) frame();
    const grown = v8.getHeapStatistics().used_heap_size - before;
    return collections.stop().statistics.length > 0 ? Infinity : grown;
  };
  // Until the optimiser has run, every fraction is an object.
  let rounds = 0;
  while (growth() >= FRAMES) assert.ok(++rounds < 200, "a frame allocates a byte or more");
  assert.ok(sum[0] > 0);
});

test("running out of memory is an error to recover from", async () => {
  const own = await load();
  const pack = own.openPack(packOf(MEADOW).bytes());
  const world = pack.createWorld();
  const hoard = /** @type {{heap: {c: {malloc(size: number): number, free(at: number): void}}}} */ (
    /** @type {unknown} */ (own)
  ).heap.c;
  // Reserved but never touched, so that the machine does not need it.
  const spare = hoard.malloc(150000);
  const blocks = [];
  for (let size = 1 << 30; size >= 64; size >>= 1)
    for (let at; (at = hoard.malloc(size));) blocks.push(at);
  refuses("memory", /out of memory/, () => pack.createWorld({ actors: 30000 }));
  hoard.free(spare);
  assert.match(own.compile({ files: { "world.tg": MEADOW } }).diagnostics[0].message, /memory/);
  for (const at of blocks) hoard.free(at);
  assert.ok(own.compile({ files: { "world.tg": MEADOW } }).ok);
  assert.equal(world.player()?.at.x, 1);
});
