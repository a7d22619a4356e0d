// Usage: node grid_engine.cjs GRID TICKS [ROUTE]
// Runs the scene of bench/tick.c in headless grid-engine, or with a route, that of bench/chase.c.
// Prints the nanoseconds for a tick, the steps begun (in a chase, the mean distance to the target
// at the end), and which of the two collision modes was faster.
const { readFileSync } = require("node:fs");

// The package loads Phaser, which needs a browser. Headless mode never calls it.
require.cache[require.resolve("phaser")] = /** @type {NodeJS.Module} */ ({
  loaded: true,
  exports: { Tilemaps: {} },
});
const { GridEngineHeadless, ArrayTilemap, Direction } = require("grid-engine");

const TICK_MS = 1000 / 60;
const TILES_A_SECOND = 4;
const TICKS_A_STEP = 15;
const DIRECTIONS = [Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP];
const TARGET = "@";
/** The target's direction for each step, as digits. */
const route = require.main === module ? process.argv[4] : undefined;
// A chase takes seconds.
const RUNS = route ? 1 : 5;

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
 * @param {string[][]} grid `#` is a wall, `C` a wanderer or a chaser, and `@` the player.
 * @param {boolean} cached
 */
function build(grid, cached) {
  const data = grid.map((row) => row.map((cell) => Number(cell === "#")));
  const characters = grid
    .flatMap((row, y) =>
      row.map((cell, x) => ({
        id: cell === TARGET ? cell : `${cell}${x},${y}`,
        startPosition: { x, y },
      })),
    )
    .filter(({ id }) => "C@".includes(id[0]))
    .map((character) => ({ ...character, speed: TILES_A_SECOND }));
  const engine = new GridEngineHeadless(false);
  engine.create(new ArrayTilemap({ ground: { data } }), {
    characters,
    cacheTileCollisions: cached,
  });
  for (const { id } of characters.filter((character) => character.id !== TARGET)) {
    if (route) engine.follow(id, TARGET, { distance: 1, closestPointIfBlocked: true });
    else engine.moveRandomly(id);
  }
  return engine;
}

/** @param {ReturnType<typeof build>} engine */
function meanDistance(engine) {
  const target = engine.getPosition(TARGET);
  const places = engine.getAllCharacters().map((id) => engine.getPosition(id));
  const distances = places.map(({ x, y }) => Math.abs(x - target.x) + Math.abs(y - target.y));
  return distances.reduce((sum, distance) => sum + distance) / (places.length - 1);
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
  for (let tick = 0; tick < ticks; tick++) {
    if (route && tick % TICKS_A_STEP === 0)
      engine.move(TARGET, DIRECTIONS[Number(route[tick / TICKS_A_STEP])]);
    engine.update(tick * TICK_MS, TICK_MS);
  }
  const ns = ((performance.now() - start) * 1e6) / ticks;
  return { ns, work: route ? meanDistance(engine) : steps, cached };
}

/** @param {ReturnType<typeof run>[]} runs */
const fastest = (runs) => runs.reduce((best, other) => (other.ns < best.ns ? other : best));

/**
 * @param {string} file
 * @param {number} ticks
 */
function measure(file, ticks) {
  const grid = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((row) => [...row]);

  // Warms the JIT in both modes.
  const corner = grid.slice(0, 64).map((row) => row.slice(0, 64));
  for (let i = 0; i < (route ? 2 : 6); i++) run(corner, route ? 15 : 600, i % 2 === 0);

  const modes = route ? [false, true] : [false, true, false, true];
  const trial = fastest(modes.map((mode) => run(grid, ticks, mode)));
  return fastest([trial, ...Array.from({ length: RUNS }, () => run(grid, ticks, trial.cached))]);
}

module.exports = { measure };

if (require.main === module) {
  const best = measure(process.argv[2], Number(process.argv[3]));
  console.log(best.ns, best.work, best.cached ? "cached" : "plain");
}
