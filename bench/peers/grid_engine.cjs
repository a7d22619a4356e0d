// Usage: node grid_engine.cjs GRID TICKS
// Runs the scene of bench/tick.c in headless grid-engine. Prints the nanoseconds for a tick, the
// steps begun, and which of the two collision modes was faster.
const { readFileSync } = require("node:fs");

// The package loads Phaser, which needs a browser. Headless mode never calls it.
require.cache[require.resolve("phaser")] = /** @type {NodeJS.Module} */ ({
  loaded: true,
  exports: { Tilemaps: {} },
});
const { GridEngineHeadless, ArrayTilemap } = require("grid-engine");

const TICK_MS = 1000 / 60;
const TILES_A_SECOND = 4;
const RUNS = 5;

/** grid-engine wanders by Math.random; replacing it makes every run the same. */
function seedRandom() {
  let state = 2463534242;
  Math.random = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/**
 * @param {string[][]} grid `#` is a wall, `C` a wanderer and `@` someone who stands still.
 * @param {boolean} cached
 */
function build(grid, cached) {
  const data = grid.map((row) => row.map((cell) => Number(cell === "#")));
  const characters = grid
    .flatMap((row, y) => row.map((cell, x) => ({ id: `${cell}${x},${y}`, startPosition: { x, y } })))
    .filter(({ id }) => "C@".includes(id[0]))
    .map((character) => ({ ...character, speed: TILES_A_SECOND }));
  const engine = new GridEngineHeadless(false);
  engine.create(new ArrayTilemap({ ground: { data } }), {
    characters,
    cacheTileCollisions: cached,
  });
  for (const { id } of characters) if (id[0] === "C") engine.moveRandomly(id);
  return engine;
}

/**
 * @param {string[][]} grid
 * @param {number} ticks
 * @param {boolean} cached
 */
function run(grid, ticks, cached) {
  seedRandom();
  const engine = build(grid, cached);
  let steps = 0;
  engine.positionChangeStarted().subscribe(() => steps++);
  const start = performance.now();
  for (let tick = 0; tick < ticks; tick++) engine.update(tick * TICK_MS, TICK_MS);
  return { ns: ((performance.now() - start) * 1e6) / ticks, steps, cached };
}

/** @param {ReturnType<typeof run>[]} runs */
const fastest = (runs) => runs.reduce((best, other) => (other.ns < best.ns ? other : best));

const grid = readFileSync(process.argv[2], "utf8")
  .trim()
  .split("\n")
  .map((row) => [...row]);
const ticks = Number(process.argv[3]);

// Warms the JIT in both modes.
const corner = grid.slice(0, 64).map((row) => row.slice(0, 64));
for (let i = 0; i < 6; i++) run(corner, 600, i % 2 === 0);

const { cached } = fastest([false, true, false, true].map((mode) => run(grid, ticks, mode)));
const best = fastest(Array.from({ length: RUNS }, () => run(grid, ticks, cached)));
console.log(best.ns, best.steps, cached ? "cached" : "plain");
