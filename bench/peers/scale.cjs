// Usage: node scale.cjs PACKAGE FOLDER
// Compiles a world through the npm package, opens its pack and steps it. Prints the processor
// nanoseconds for each of the three.
const { pathToFileURL } = require("node:url");

const RUNS = 5;
// So many that V8's compiler threads, whose time counts too, are done before the last run.
const TICKS = 1000000;

/** @param {number} runs @param {() => void} work */
function best(runs, work) {
  let least = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) * 1000);
  }
  return least;
}

async function main() {
  const [, , folder, path] = process.argv;
  const { load } = await import(pathToFileURL(`${folder}/src/node/index.js`).href);
  const tallgrass = await load();
  let bytes = new Uint8Array();
  const compile = best(1, () => {
    const build = tallgrass.compile({ path });
    bytes = build.pack.bytes();
    build.free();
  });
  const open = best(RUNS, () => tallgrass.openPack(bytes).free());
  const world = tallgrass.openPack(bytes).createWorld({ seed: 1 });
  const ticks = best(RUNS, () => {
    for (let tick = 0; tick < TICKS; tick++) {
      world.step();
      world.events();
      if (world.request()) world.reply("won");
    }
  });
  console.log(compile, open, ticks / TICKS);
}

main();
