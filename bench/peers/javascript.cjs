// The measuring for bench/javascript.c, on the package that `make npm` built. Times are nanoseconds.
//   tick GRID TICKS    ours and grid-engine's, each with its time for a tick and the steps begun
//   answers PATH       the times to compile, and to get all the odds as data
//   size FILE          the bytes of a file of the package, plain and with gzip
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { gzipSync } = require("node:zlib");

/** @import * as Package from "../../ports/web/package/types/index.js" with { "resolution-mode": "import" } */

const RUNS = 5;
const RUN_MS = 50;
const folder = join(__dirname, "../../build/npm/tallgrass");

/** @type {(entry: string) => Promise<typeof Package>} */
const entry = (name) => import(pathToFileURL(join(folder, "src/node", name)).href);

/** The best of some runs, after one that warms the JIT. @param {() => number} work Gives its ms. */
function best(work) {
  const runs = Array.from({ length: RUNS + 1 }, () => {
    let elapsed = 0;
    let count = 0;
    for (; elapsed < RUN_MS; count++) elapsed += work();
    return (elapsed / count) * 1e6;
  });
  return Math.min(...runs.slice(1));
}

/** @param {() => unknown} work */
const timed = (work) => () => {
  const start = performance.now();
  work();
  return performance.now() - start;
};

/** A frame of a game: step, read the events, and read every position. @param {Package.World} world */
function frame(world) {
  let steps = 0;
  let tiles = 0;
  world.step();
  for (const event of world.events()) if (event.kind === "step") steps++;
  const view = world.view();
  for (let i = 0; i < view.count; i++) tiles += view.x(i) + view.y(i);
  if (!(tiles > 0)) throw new Error("the actors are nowhere");
  return steps;
}

/** @type {Record<string, (...words: string[]) => Promise<number[]>>} */
const commands = {
  async tick(grid, ticks) {
    const peer = require("./grid_engine.cjs").measure(grid, Number(ticks));
    const pack = (await (await entry("runtime.js")).load()).openPack(readFileSync(`${grid}.pack`));
    let games = 0;
    let steps = 0;
    const ours = best(() => {
      // Each game has its own seed, so that the processor cannot learn its branches.
      const world = pack.createWorld({ seed: ++games });
      const elapsed = timed(() => {
        for (let tick = Number(ticks); tick > 0; tick--) steps += frame(world);
      })();
      steps += world.actors().filter(({ motion }) => motion === "walk").length;
      world.free();
      return elapsed;
    });
    return [ours / Number(ticks), steps / games, peer.ns, peer.work];
  },

  async answers(path) {
    const tg = await (await entry("index.js")).load();
    const { pack } = tg.compile({ path });
    return [best(timed(() => tg.compile({ path }).free())), best(timed(() => tg.odds(pack)))];
  },

  async size(name) {
    const bytes = readFileSync(join(folder, name));
    return [bytes.length, gzipSync(bytes, { level: 9 }).length];
  },
};

commands[process.argv[2]](...process.argv.slice(3)).then((figures) => console.log(...figures));
