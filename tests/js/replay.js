// The work of the script `replay`.
import fs from "node:fs";
import { parseArgs } from "node:util";

/** @type {typeof import("tallgrass")} */
const { load } = await import(
  new URL("../../build/npm/tallgrass/src/node/index.js", import.meta.url).href
);

const file = /** @type {const} */ ({ type: "string" });
const { values, positionals } = parseArgs({
  options: { replay: file, load: file, save: file, pack: file },
  allowPositionals: true,
});

const tg = await load();
const { pack } = tg.compile({ path: positionals[0] });
const replay = values.replay
  ? tg.replay(pack, fs.readFileSync(values.replay), { name: values.replay })
  : null;
const world = replay?.world ?? pack.createWorld();

if (values.load) world.load(fs.readFileSync(values.load));
if (replay) replay.run();
else tg.press(world, "");

for (const warning of replay?.warnings() ?? []) console.error(warning);
if (values.pack) fs.writeFileSync(values.pack, pack.bytes());
if (values.save) fs.writeFileSync(values.save, world.save());
console.log(world.hash());
