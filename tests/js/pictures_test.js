import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { filesOf, inProject, refuses, rejectsType, tg, toolOutput } from "./support.js";

const fernvale = inProject("examples/fernvale");
const files = filesOf("examples/fernvale");
const screenshot = PNG.sync.read(
  Buffer.from(toolOutput("run", fernvale, "--view", "map", "--screenshot")),
);

/** @type {(pack: import("tallgrass").Pack, options?: import("tallgrass").RendererOptions) => {same: boolean, warnings: object[]}} */
function drawTown(pack, options) {
  const world = pack.createWorld();
  tg.press(world, "");
  const renderer = tg.createRenderer(pack, options);
  const { camera, width, height } = renderer.wholeMap("town");
  const { data } = renderer.draw(world, width, height, { camera, sky: false });
  return { same: screenshot.data.equals(new Uint8Array(data.buffer)), warnings: renderer.warnings };
}

test("a frame is the tool's screenshot, with images from the disk, the files or the options", () => {
  const { pack } = tg.compile({ path: fernvale });
  for (const drawn of [
    drawTown(pack),
    drawTown(tg.compile({ files: filesOf("examples"), path: "fernvale" }).pack),
    drawTown(tg.openPack(pack.bytes()), { images: files }),
  ])
    assert.deepEqual(drawn, { same: true, warnings: [] });
});

test("an image that is missing or damaged is a warning", () => {
  const { pack } = tg.compile({ path: fernvale });
  const halves = Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, bytes.subarray(0, bytes.length / 2)]),
  );
  for (const images of [{}, halves]) {
    const { same, warnings } = drawTown(pack, { images });
    assert.equal(same, false);
    assert.match(JSON.stringify(warnings[0]), /{"path":"art\/.*\.png","cause":".+"}/);
  }
});

test("a frame follows the player, darkens at night, and can reuse its array", () => {
  const { pack } = tg.compile({ path: fernvale });
  const [world, renderer] = [pack.createWorld(), tg.createRenderer(pack)];
  const into = new Uint8ClampedArray(64 * 48 * 4);
  const light = () =>
    renderer.draw(world, 64, 48, { into }).data.reduce((sum, value) => sum + value, 0);
  const { camera, data } = renderer.draw(world, 64, 48, { into });
  assert.equal(data, into);
  assert.equal(camera?.x, (world.player()?.x ?? 0) * 16 + 8 - 32);
  const day = light();
  world.set("time", "night");
  assert.ok(light() < day);
  rejectsType(/of 256 bytes/, () => renderer.draw(world, 8, 8, { into }));
  refuses("range", /width/, () => renderer.draw(world, 0, 8));
  refuses("other_world", /pack/, () =>
    renderer.draw(tg.openPack(pack.bytes()).createWorld(), 8, 8),
  );
});

test("a figure is its cell of the sheet", () => {
  const { pack } = tg.compile({ path: fernvale });
  const sheet = PNG.sync.read(files[pack.spriteSheet("player")?.path ?? ""]);
  const { width, height, data } = tg
    .createRenderer(pack)
    .figure({ sprite: "player", facing: "right", frame: 1 });
  assert.deepEqual([width * 4, height * 4], [sheet.width, sheet.height]);
  const cell = new PNG({ width, height });
  PNG.bitblt(sheet, cell, width, 2 * height, width, height);
  assert.deepEqual(
    [...data],
    [...cell.data].map((value, i) => (cell.data[i | 3] ? value : 0)),
  );
});
