import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { load, TallgrassError } from "tallgrass";

/** @import { ErrorCode, World, WorldEvent } from "tallgrass" */

export const tg = await load();

/** @param {string} relative */
export const inProject = (relative) => path.join(process.env.TG_ROOT ?? "", relative);

/** A new folder in the project that the tests run in. */
export const newFolder = () => fs.mkdtempSync(path.resolve("scratch-"));

/** @type {(name: string, content: string | Uint8Array) => string} */
export function file(name, content) {
  const written = path.join(newFolder(), name);
  fs.writeFileSync(written, content);
  return written;
}

/** @param {string[]} words */
export const tryTool = (...words) =>
  spawnSync(inProject("build/tallgrass"), words, { encoding: "utf8", maxBuffer: 1 << 28 });

/** What the command-line tool prints. @param {string[]} words */
export function tool(...words) {
  const { status, stdout, stderr } = tryTool(...words);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** The bytes that the tool writes to the file named after these words. @param {string[]} words */
export function toolOutput(...words) {
  const output = path.join(newFolder(), "output");
  tool(...words, output);
  return new Uint8Array(fs.readFileSync(output));
}

/** @param {string} text */
export const packOf = (text) => tg.compile({ files: { "world.tg": text } }).pack;

/** Every file under a folder of the project. @param {string} relative */
export function filesOf(relative) {
  const folder = inProject(relative);
  return Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => fs.statSync(path.join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(folder, name))]),
  );
}

/** @type {(code: ErrorCode, message: RegExp, work: () => unknown) => void} */
export const refuses = (code, message, work) =>
  assert.throws(work, (error) => {
    assert.ok(error instanceof TallgrassError, String(error));
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  });

/** @type {(message: RegExp, work: () => unknown) => void} */
export const rejectsType = (message, work) => assert.throws(work, { name: "TypeError", message });

/** Steps until the world asks for something. @type {(world: World, input?: Parameters<World["step"]>[0]) => NonNullable<ReturnType<World["request"]>>} */
export function nextRequest(world, input) {
  for (let tick = 0; tick < 5000; tick++) {
    world.step(input);
    const request = world.request();
    if (request) return request;
  }
  assert.fail("no request came");
}

/** Gives one input, and the events until the player has control. @type {(world: World, input?: Parameters<World["step"]>[0]) => WorldEvent[]} */
export function act(world, input) {
  world.step(input);
  const events = world.events();
  for (let tick = 0; tick < 5000 && !world.hasControl; tick++) {
    world.step();
    events.push(...world.events());
  }
  return events;
}

export const MEADOW = `
var badges = 0 in 0..8

encounters meadow {
  land 50% {
    60 Burrowl 3..5
    40 Dewmoth 4 when time == night
  }
  old_rod { 1 Minnoo 5 }
}

map meadow {
  encounters meadow
  grid """
    ########
    #@.,,,S#
    #~v....#
    #......#
    ########
  """
  S: character stranger { say "You have {badges} badges." }
}
`;
