import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { PLAYER } from "tallgrass";
import { load as loadRuntime } from "tallgrass/runtime";
import {
  act,
  file,
  inProject,
  MEADOW,
  nextRequest,
  packOf,
  refuses,
  rejectsType,
  tg,
  tool,
  toolOutput,
} from "./support.js";

/** @type {(x: number, y: number) => import("tallgrass").Place} */
const at = (x, y) => ({ map: "meadow", x, y, surface: 0 });
const fernvale = inProject("examples/fernvale");

test("steps, bumps and jumps are events", () => {
  const world = packOf(MEADOW).createWorld();
  act(world);
  const [step] = act(world, "right");
  assert.deepEqual(step, {
    kind: "step",
    tick: step.tick,
    actor: PLAYER,
    object: null,
    at: at(2, 1),
    height: 0,
  });
  assert.ok(step.tick > 1 && step.tick <= world.tick);
  assert.ok(act(world, "up").some((event) => event.kind === "bump" && event.direction === "up"));
  assert.deepEqual(
    act(world, "down").map(({ kind }) => kind),
    ["jump", "step"],
  );
  act(world, { direction: "left", turn: true });
  assert.deepEqual([world.player()?.at, world.player()?.facing], [at(2, 3), "left"]);
  world.step({ direction: "right", run: true });
  assert.equal(world.player()?.motion, "run");
  // @ts-expect-error
  rejectsType(/must be one of down, left.*not "north"/, () => world.step("north"));
  // @ts-expect-error
  rejectsType(/unknown option "right".*direction/, () => world.step({ right: true }));
});

test("a view holds every actor as the objects do, between tiles too", () => {
  const world = tg.compile({ path: fernvale }).pack.createWorld();
  for (let tick = 0; tick < 7; tick++) world.step("up");
  const actors = world.actors();
  const view = world.view();
  assert.ok(actors.length > 3 && actors[0].y % 1 > 0);
  assert.equal(view.count, actors.length);
  actors.forEach((actor, i) => {
    for (const key of /** @type {const} */ ([
      "id",
      "x",
      "y",
      "height",
      "hop",
      "facing",
      "frame",
      "sprite",
    ]))
      assert.equal(view[key](i), actor[key]);
    assert.equal(view.species(i), actor.creature?.species ?? null);
    assert.deepEqual(world.actor(actor.id), actor);
    assert.equal(world.actorAt(actor.at), actor.id);
  });
  for (const index of [-1, 0.5, view.count]) assert.throws(() => view.x(index), RangeError);
  assert.equal(world.actor(1e9), null);
});

test("a conversation has its text, choices and requests, in the language chosen", () => {
  const world = tg.compile({ path: inProject("examples/teahouse") }).pack.createWorld();
  act(world, { direction: "up", turn: true });
  const ask = nextRequest(world, "action");
  assert.ok(ask.kind === "ask");
  assert.deepEqual(
    [ask.text, ask.choices, ask.object],
    ["Would you like some tea?", ["Yes, please", "No, thank you"], "teahouse.hana"],
  );
  refuses("range", /cannot reply 2/, () => world.reply(2));
  rejectsType(/index of a choice/, () => world.reply());
  world.reply(0);
  const heal = nextRequest(world);
  assert.ok(heal.kind === "request" && heal.name === "heal");
  world.reply();
  const say = nextRequest(world);
  assert.ok(say.kind === "say" && say.text === "That was cup number 1.");
  assert.equal(world.useLanguage("ja-JP"), "ja");
  assert.match(JSON.stringify(world.request()), /\p{Script=Hiragana}/u);
  assert.equal(world.useLanguage("fr"), null);
  world.reply();
  refuses("no_request", /cannot reply/, () => world.reply());

  act(world);
  let battle;
  while ((battle = nextRequest(world, "right")).kind !== "battle") world.reply();
  assert.deepEqual(
    [battle.trainers.length, battle.trainers[0].defeat, battle.creatures],
    [1, "Keep it. It was a bit dry.", []],
  );
  refuses("range", /"caught"/, () => world.reply("caught"));
});

test("a request brings its arguments, and takes an answer", () => {
  const world = packOf(`${MEADOW}
    request pay {
      takes price number
      takes item word
      takes gift flag
      answers 0..1
    }
    script shop {
      request pay -5, berry, true
      if answer == 1 { set badges = 2 }
    }`).createWorld();
  world.trace(true);
  world.startScript("shop");
  const request = nextRequest(world);
  assert.ok(
    world
      .events()
      .some(
        (event) => event.kind === "snippet" && event.name === "shop" && event.file === "world.tg",
      ),
  );
  assert.ok(request.kind === "request");
  assert.deepEqual(
    [request.arguments, request.lowest, request.highest],
    [{ price: -5, item: "berry", gift: true }, 0, 1],
  );
  world.reply(true);
  act(world);
  assert.equal(world.get("badges"), 2);
});

test("a wild battle names its creature and what started it", () => {
  const world = packOf(MEADOW).createWorld();
  refuses("blocked", /cannot use old_rod/, () => (act(world, "up"), world.useMethod("old_rod")));
  act(world, { direction: "down", turn: true });
  world.useMethod("old_rod");
  const battle = nextRequest(world);
  assert.ok(battle.kind === "battle");
  assert.deepEqual(
    [battle.source, battle.origin, battle.creatures.map((one) => [one.species, one.level])],
    ["old_rod", "table", [["Minnoo", 5]]],
  );
  rejectsType(/one of won, lost, caught, fled/, () => world.reply());
  refuses("busy", /cannot save/, () => world.save());
});

test("a game that moves its own player meets creatures at the table's rate", () => {
  const { encounters } = packOf(MEADOW).createWorld({ seed: 2n ** 63n });
  encounters.enter("meadow");
  let met = 0;
  for (let step = 0; step < 1000; step++) {
    const meeting = encounters.step({ encounters: "meadow", method: "land" });
    if (!meeting) continue;
    assert.equal(meeting.creatures[0].species, "Burrowl");
    encounters.end("fled");
    met++;
  }
  assert.ok(met > 440 && met < 560, `${met}`);
  assert.equal(encounters.step({ encounters: "meadow", method: null }), null);
  assert.equal(
    encounters.try({ encounters: "meadow", method: "water" }, "old_rod")?.creatures[0].species,
    "Minnoo",
  );
  assert.equal(encounters.draw({ encounters: "meadow" })?.species, "Burrowl");
  refuses("unknown", /table "cave" of "meadow"/, () =>
    encounters.draw({ encounters: "meadow", method: "cave" }),
  );
});

test("variables keep their types, and refuse what they cannot hold", () => {
  const world = packOf(MEADOW).createWorld();
  for (const [name, value] of Object.entries({ badges: 3, time: "night", bicycle: true })) {
    world.set(name, value);
    assert.equal(world.get(name), value);
  }
  for (const value of [9, 1.5, NaN, 2 ** 32 + 1, "many"])
    refuses("range", /badges cannot be .* an integer from 0 to 8/, () =>
      world.set("badges", value),
    );
  refuses("unknown", /no variable "bages"/, () => world.set("bages", 1));
  assert.equal(world.get("badges"), 3);
});

test("the ground is described, and numbers too large for C do not wrap onto the map", () => {
  const world = packOf(MEADOW).createWorld();
  assert.deepEqual(
    [world.groundAt(at(3, 1))?.terrain, world.groundAt(at(3, 1))?.traits],
    ["grass", ["rustle"]],
  );
  assert.deepEqual(world.groundAt(at(2, 2))?.enter, ["down"]);
  assert.deepEqual(
    [world.nextPlace(at(2, 1), "down"), world.nextPlace(at(2, 1), "up")],
    [at(2, 3), null],
  );
  for (const x of [-1, 8, 65536 + 2]) assert.equal(world.groundAt(at(x, 1)), null);
  rejectsType(/x must be an integer, not 1.5/, () => world.groundAt(at(1.5, 1)));
  refuses("blocked", /cannot warp to meadow 0,0/, () => world.warp(at(0, 0)));
  world.warp({ map: "meadow", x: 5, y: 3 }, "left");
  assert.deepEqual([world.player()?.at, world.player()?.facing], [at(5, 3), "left"]);
  rejectsType(/seed/, () => world.pack.createWorld({ seed: -1 }));
});

test("adjoining maps and features are placed in tiles", () => {
  const world = tg.compile({ path: inProject("tests/stored/full.tg") }).pack.createWorld();
  assert.deepEqual(world.maps(), [
    { map: "meadow", x: 0, y: 0 },
    { map: "hills", x: 9, y: 0 },
  ]);
  const boulder = world.features("meadow").find(({ kind }) => kind === "piece");
  assert.deepEqual(
    [boulder?.look, boulder?.x, boulder?.y, boulder?.presence],
    ["boulder", 0, 8, 1],
  );
});

test("a snapshot goes back to any moment, of its own world only", () => {
  const world = packOf(MEADOW).createWorld();
  const request = nextRequest(world, "right");
  const [snapshot, hash] = [world.snapshot(), world.hash()];
  world.reply("won");
  act(world, "left");
  assert.notEqual(world.hash(), hash);
  world.restore(snapshot);
  assert.deepEqual([world.hash(), world.request()], [hash, request]);
  refuses("other_world", /cannot restore/, () =>
    packOf(`${MEADOW}var more = 0`).createWorld().restore(snapshot),
  );
});

test("loading reports what an edit cost, and a damaged save changes nothing", () => {
  const world = packOf(MEADOW).createWorld();
  world.set("badges", 7);
  const save = world.save();
  assert.deepEqual(world.load(save), []);
  const edited = packOf(MEADOW.replace("0..8", "0..4")).createWorld();
  assert.deepEqual(edited.load(save), [
    {
      change: "dropped",
      what: "variable",
      name: "badges",
      message: "dropped the variable 'badges', which no longer fits the world",
    },
  ]);
  const hash = world.hash();
  refuses("damaged", /cannot load this save: .*byte \d+/, () => world.load(save.subarray(0, 30)));
  assert.equal(world.hash(), hash);
});

test("a game played here gives the tool the same events, hash and save, from either module", async () => {
  const { pack } = tg.compile({ path: fernvale });
  const world = pack.createWorld({ seed: 11 });
  const twin = (await loadRuntime()).openPack(pack.bytes()).createWorld({ seed: 11 });
  const recorder = tg.record(world);
  const directions = /** @type {const} */ (["up", "left", "up", "right", "down"]);
  /** @type {Record<string, unknown>[]} */
  const seen = [];
  let random = 1;
  const grass = Array.from({ length: 900 }, (_, i) => ({
    map: "route",
    x: i % 30,
    y: Math.floor(i / 30),
  })).filter((place) => world.groundAt(place)?.terrain === "grass");
  for (const each of [world, twin]) each.warp(grass[grass.length >> 1]);
  for (let tick = 0; tick < 12000 || !world.hasControl; tick++) {
    if (tick % 40 === 0) random = (random * 48271) % 0x7fffffff;
    for (const each of [world, twin]) each.step(tick < 12000 ? directions[random % 5] : null);
    const request = world.request();
    for (const event of world.events()) {
      const creature =
        "creature" in event
          ? event.creature
          : request?.kind === "battle" && event.kind === "battle"
            ? request.creatures[0]
            : null;
      seen.push({
        event: event.kind,
        tick: event.tick,
        ...("at" in event && { map: event.at.map, x: event.at.x, y: event.at.y }),
        ...creature,
        ...("reason" in event && { reason: event.reason }),
        ...("name" in event && { name: event.name }),
      });
    }
    if (request)
      for (const each of [world, twin]) each.reply(request.kind === "battle" ? "won" : 0);
  }
  const replay = file("game.replay", recorder.text());
  const lines = tool("run", fernvale, "--replay", replay, "--format", "json")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual([world.hash(), twin.hash()], Array(2).fill(lines.pop().hash));
  for (const kind of ["step", "spawn", "despawn", "battle", "emote"])
    assert.ok(
      seen.some(({ event }) => event === kind),
      kind,
    );
  assert.deepEqual(
    seen,
    lines.map((line, i) => Object.fromEntries(Object.keys(seen[i]).map((key) => [key, line[key]]))),
  );
  assert.deepEqual(twin.save(), toolOutput("run", fernvale, "--replay", replay, "--save"));
});

test("the tool's replays and keys end in the tool's state", () => {
  const keys = "up*9 left*2 a wait*30";
  const replay = toolOutput("run", fernvale, "--input", keys, "--record");
  const { pack } = tg.compile({ path: fernvale });
  const followed = tg.replay(pack, replay);
  followed.run();
  const pressed = pack.createWorld();
  tg.press(pressed, keys);
  const end = /^end (\w+)/m.exec(Buffer.from(replay).toString())?.[1];
  assert.deepEqual([followed.world.hash(), pressed.hash(), followed.warnings()], [end, end, []]);

  const stored = tg.replay(packOf(MEADOW), fs.readFileSync(inProject("tests/stored/1.replay")));
  stored.step();
  assert.match(stored.warnings().join("\n"), /the world differs/);
  refuses("replay", /bad.replay:1/, () => tg.replay(pack, "nonsense", { name: "bad.replay" }));
  refuses("replay", /sideways/, () => tg.press(pressed, "sideways"));
  refuses("replay", /starts on a new world/, () => tg.record(pressed));
});
