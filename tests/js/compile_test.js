import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import {
  file,
  filesOf,
  inProject,
  MEADOW,
  packOf,
  refuses,
  rejectsType,
  tg,
  toolOutput,
  tryTool,
} from "./support.js";

test("the package has the library's version", () => {
  assert.equal(
    tg.version,
    JSON.parse(fs.readFileSync("node_modules/tallgrass/package.json", "utf8")).version,
  );
});

test("a folder and an object of its files give the tool's pack", () => {
  for (const world of ["fernvale", "starter", "teahouse"]) {
    const expected = toolOutput("build", inProject(`examples/${world}`), "-o");
    assert.deepEqual(tg.compile({ path: inProject(`examples/${world}`) }).pack.bytes(), expected);
    assert.deepEqual(
      tg.compile({ files: filesOf("examples"), path: world }).pack.bytes(),
      expected,
    );
  }
});

test("files may be text or any bytes, under paths as any system spells them", () => {
  const bytes = new TextEncoder().encode(`..${MEADOW}`).subarray(2);
  const { hash } = tg.compile({ files: { "a/world.tg": MEADOW } }).pack;
  /** @type {import("tallgrass").Files[]} */
  const spellings = [
    { "a/world.tg": bytes },
    { "./a/world.tg": bytes.slice().buffer },
    { "a\\world.tg": `\uFEFF${MEADOW.replaceAll("\n", "\r\n")}`, "empty.tg": "" },
    new Map([["/a/world.tg", new DataView(bytes.buffer, 2)]]),
  ];
  for (const files of spellings) assert.equal(tg.compile({ files }).pack.hash, hash);
  rejectsType(/"a.tg" twice/, () => tg.compile({ files: { "a.tg": "", "./a.tg": "" } }));
});

test("a table file that is the only one of the files needs no path", () => {
  const files = { "encounters.txt": "\uFEFF[001]\r\nLand,20\r\n    60,Burrowl,2,4\r\n" };
  assert.deepEqual(tg.compile({ files }).pack.names("species"), ["Burrowl"]);
});

test("faults are diagnostics with the tool's words, and the pack throws them", () => {
  const path = file("草.tg", "var a = 0\nvra b = 1\nmap m {\n  encounters nowhere\n}\n");
  const build = tg.compile({ path });
  assert.equal(build.ok, false);
  const { text, ...first } = build.diagnostics[0];
  assert.deepEqual(first, {
    severity: "error",
    file: path,
    line: 2,
    column: 1,
    message: "unknown declaration 'vra'",
    name: "",
  });
  assert.match(text, /did you mean 'var'/);
  assert.equal(
    build.diagnostics.map((one) => one.text).join(""),
    tryTool("build", path, "-o", "unwritten").stderr,
  );
  refuses("compile", /草.tg:2:1: error: unknown declaration/, () => build.pack);
  refuses("compile", /unknown declaration/, () => build.convert({ to: "csv" }));
});

test("a file that is missing is named, and is among the inputs", () => {
  const build = tg.compile({ files: { "world.tg": 'import "wild.txt"' } });
  assert.match(build.diagnostics[0].message, /wild.txt.*no such file/);
  assert.ok(build.inputs.includes("wild.txt"));
  assert.match(tg.compile({ path: "absent.tg" }).diagnostics[0].text, /absent.tg.*no such file/);
});

test("a sheet in a legacy encoding is read as the tool reads it", () => {
  /** @type {[string, number[], string][]} */
  const sheets = [
    ["shift_jis", [0x91, 0x90, 0x87, 0x40], "草①"],
    ["windows-1252", [0x8c, 0x75, 0x66, 0xe9], "Œufé"],
    ["euc-kr", [0xc7, 0xae], "풀"],
    ["gb2312", [0xb2, 0xdd], "草"],
  ];
  /** @param {number[]} name */
  const sheet = (name) =>
    file(
      "t.csv",
      Buffer.concat([
        Buffer.from("map,table,weight,min_level,max_level,species\n1,land,1,2,3,A\n1,land,1,2,3,"),
        Buffer.from(name),
        Buffer.from("\n"),
      ]),
    );
  for (const [encoding, name, species] of sheets) {
    const path = sheet(name);
    const { pack } = tg.compile({ path, encoding });
    assert.ok(pack.has("species", species), encoding);
    assert.deepEqual(pack.bytes(), toolOutput("build", path, "--encoding", encoding, "-o"));
  }
  // Node lacks the syllables that Windows added: they must not become other letters.
  const korean = tg.compile({ path: sheet([0x8c, 0x63]), encoding: "euc-kr" });
  assert.ok(!korean.ok || korean.pack.has("species", "똠"));
  const wide = Buffer.from(`\uFEFF${fs.readFileSync(sheet([0x42]))}`, "utf16le");
  for (const bytes of [wide, Buffer.from(wide).swap16()]) {
    const { pack } = tg.compile({ path: file("t.csv", bytes), encoding: "utf-16" });
    assert.deepEqual(pack.names("species"), ["A", "B"]);
  }
  for (const encoding of ["shift_jis", "runes"]) {
    const path = sheet([0x91, 0x20]);
    const { diagnostics } = tg.compile({ path, encoding });
    assert.equal(
      diagnostics[0].text,
      tryTool("build", path, "--encoding", encoding, "-o", "unwritten").stderr,
    );
  }
});

test("slots, strictness and a list of species reach the compiler", () => {
  const legacy = { "e.txt": "005\n25,10,10\nOldRod\nMinnoo,5\nPadlet,5\n" };
  const { pack } = tg.compile({ files: legacy, path: "e.txt", slots: { OldRod: [1, 3] } });
  assert.deepEqual(
    tg.odds(pack).tables[0].species.map(({ chance }) => chance),
    [0.25, 0.75],
  );
  const listed = tg.compile({
    files: { ...legacy, "all.txt": "Minnoo\nPadlett\n" },
    path: "e.txt",
    species: "all.txt",
  });
  assert.match(listed.diagnostics.map(({ text }) => text).join(""), /Padlett/);
  const unused = { "w.tg": `${MEADOW}\nencounters spare { land 5% { 1 Burrowl 3 } }` };
  assert.ok(
    tg.compile({ files: unused, strict: true }).diagnostics.length >
      tg.compile({ files: unused }).diagnostics.length,
  );
});

test("nesting past the limits is refused, and the stack holds", () => {
  const deep = 100000;
  for (const files of [
    { "a.tg": `script s { if ${"(".repeat(deep)}1${")".repeat(deep)} { } }` },
    { "a.tg": `script s { ${"if true {\n".repeat(deep)}${"}\n".repeat(deep)} }` },
    { "a.tmj": `{"layers": ${"[".repeat(deep)}${"]".repeat(deep)}}` },
    { "a.tmx": `<map>${"<group>".repeat(deep)}${"</group>".repeat(deep)}</map>` },
  ])
    assert.equal(tg.compile({ files: /** @type {{}} */ (files) }).ok, false);
  assert.ok(packOf(MEADOW).has("map", "meadow"));
});

test("a wrong call says what it needs", () => {
  rejectsType(/needs `files` or `path`/, () => tg.compile({}));
  rejectsType(/unknown option "world.tg"; the options are files/, () =>
    // @ts-expect-error
    tg.compile({ "world.tg": MEADOW }),
  );
  // @ts-expect-error
  rejectsType(/a.tg.* not 5/, () => tg.compile({ files: { "a.tg": 5 } }));
  // @ts-expect-error
  rejectsType(/files must be an object/, () => tg.compile({ files: [MEADOW] }));
});

test("a pack opens from its bytes, and not from damaged ones", () => {
  const bytes = packOf(MEADOW).bytes();
  assert.deepEqual(tg.openPack(bytes).names("map"), ["meadow"]);
  refuses("damaged", /cannot open this pack: .*byte \d+/, () =>
    tg.openPack(bytes.subarray(0, 200)),
  );
  refuses("damaged", /cannot open/, () => tg.openPack(new Uint8Array()));
});

test("a pack describes its maps, objects and variables", () => {
  const pack = packOf(MEADOW);
  const { objects, ...map } = pack.map("meadow");
  assert.deepEqual(map, { name: "meadow", width: 8, height: 5, surfaces: 1, properties: {} });
  assert.ok(objects.includes("meadow.stranger"));
  const { at, className } = pack.object("meadow.stranger");
  assert.deepEqual([className, at], ["character", { map: "meadow", x: 6, y: 1, surface: 0 }]);
  assert.deepEqual(pack.variable("badges"), {
    name: "badges",
    type: "number",
    initial: 0,
    min: 0,
    max: 8,
  });
  const time = pack.variable("time");
  assert.ok(time.type === "word" && time.initial === "day" && time.words.includes("night"));
  refuses("unknown", /no map "medow"/, () => pack.map("medow"));
});

test("scenery is that of the Tiled map", () => {
  const { pack } = tg.compile({
    files: {
      "m.tmx": `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="4">
        <properties><property name="music" value="calm"/></properties>
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="4" tilecount="4" columns="2">
          <image source="art/t.png" trans="ff00ff" width="16" height="8"/></tileset>
        <layer name="ground" width="2" height="1" offsetx="-3"><data encoding="csv">4,2147483649</data></layer></map>`,
    },
  });
  const image = { path: "art/t.png", transparent: 0xffff00ff };
  const { tileWidth, tileHeight, layers, tilesets } = pack.scenery("m");
  assert.deepEqual(
    [tileWidth, tileHeight, layers[0].name, layers[0].offsetX],
    [8, 4, "ground", -3],
  );
  assert.deepEqual([...layers[0].tiles], [4, 0x80000001]);
  assert.deepEqual([tilesets[0].image, tilesets[0].columns, pack.images()], [image, 2, [image]]);
  assert.deepEqual(pack.tilePicture("m", 4), {
    image,
    x: 8,
    y: 4,
    width: 8,
    height: 4,
    offsetX: 0,
    offsetY: 0,
  });
  assert.equal(pack.tilePicture("m", 0), null);
  assert.deepEqual(pack.map("m").properties, { music: "calm" });
});
