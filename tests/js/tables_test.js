import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import {
  file,
  inProject,
  MEADOW,
  packOf,
  refuses,
  rejectsType,
  tg,
  tool,
  toolOutput,
  tryTool,
} from "./support.js";

/** @import { Pack, Question, Table } from "tallgrass" */

const fernvale = inProject("examples/fernvale");
const original = inProject("examples/starter/encounters.txt");

/** @type {(table: Table, species: string) => string} */
const keyOf = ({ map, name }, species) => [map, name, species].join("\t");

/**
 * The tool prints six decimals of a percentage.
 * @type {(ours: [string, ...number[]][], tsv: string, columns: string[]) => void}
 */
function assertSameRows(ours, tsv, columns) {
  const [header, ...lines] = tsv
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));
  /** @type {[string, ...number[]][]} */
  const theirs = lines.map((cells) => [
    [cells[0], cells[2], cells[3]].join("\t"),
    ...columns.map((column) => Number(cells[header.indexOf(column)])),
  ]);
  for (const rows of [ours, theirs]) rows.sort(([a], [b]) => Number(a > b) - Number(a < b));
  assert.deepEqual(
    ours.map(([key]) => key),
    theirs.map(([key]) => key),
  );
  ours.forEach(([key, ...figures], row) =>
    figures.forEach((figure, i) =>
      assert.ok(Math.abs(figure - Number(theirs[row][i + 1])) < 1e-6, `${key}: ${columns[i]}`),
    ),
  );
}

/** @type {(pack: Pack, question: Question, ...words: string[]) => void} */
const assertSameOdds = (pack, question, ...words) =>
  assertSameRows(
    tg
      .odds(pack, { ...question, steps: false })
      .tables.flatMap(({ table, species }) =>
        species.map(
          (one) =>
            /** @type {[string, ...number[]]} */ ([
              keyOf(table, one.species),
              one.chance * 100,
              one.minLevel,
              one.maxLevel,
            ]),
        ),
      ),
    tool("odds", ...words, "--format", "tsv"),
    ["percent", "min_level", "max_level"],
  );

test("odds are the tool's", () => {
  const { pack } = tg.compile({ path: fernvale });
  assertSameOdds(pack, {}, fernvale);
  assertSameOdds(
    pack,
    { map: "route", set: { time: "night" } },
    fernvale,
    "--map",
    "route",
    "--set",
    "time=night",
  );
});

test("odds give levels, steps and what they assume", () => {
  const pack = packOf(MEADOW);
  const { tables, assumed } = tg.odds(pack, {
    table: "land",
    set: { time: "night" },
    levels: true,
  });
  const [burrowl, dewmoth] = tables[0].species;
  assert.deepEqual(
    [tables.length, tables[0].trigger, tables[0].steps, tables[0].steps90],
    [1, 0.5, 2, 4],
  );
  assert.deepEqual(
    burrowl.levels.map(({ level, chance }) => [level, chance.toFixed(6)]),
    [3, 4, 5].map((level) => [level, "0.200000"]),
  );
  assert.equal(dewmoth.steps.toFixed(6), "5.000000");
  assert.deepEqual(
    assumed.find(({ variable }) => variable === "time"),
    { variable: "time", value: "night", by: ["rows"] },
  );
  assert.equal(tg.odds(pack, { table: "land" }).tables[0].species[1].steps, Infinity);
  assert.equal(tg.odds(pack, { steps: false }).tables[0].steps, NaN);
});

test("a running world supplies its variables and its table, and is left alone", () => {
  const world = packOf(MEADOW).createWorld();
  world.set("time", "night");
  const hash = world.hash();
  const table = tg.tableAt(world, { map: "meadow", x: 3, y: 1 });
  assert.ok(table);
  assert.equal(
    tg.odds(world.pack, { id: table.id, world, set: { badges: 3 } }).tables[0].species[1].chance,
    0.4,
  );
  assert.equal(world.hash(), hash);
  assert.equal(tg.tableAt(world, { map: "meadow", x: 1, y: 1 }), null);
  assert.deepEqual(tg.tables(world.pack, { table: "land" }), [table]);
  assert.deepEqual(tg.rows(world.pack, table.id)[1], {
    species: "Dewmoth",
    nested: null,
    weight: 40,
    minLevel: 4,
    maxLevel: 4,
    when: "time == night",
  });
});

test("where is the tool's", () => {
  const { species, places } = tg.where(tg.compile({ path: fernvale }).pack, "dewmoth");
  assert.ok(places.some(({ supposing }) => supposing.includes("time=")));
  assertSameRows(
    places.map((one) => [keyOf(one.table, species), one.chance * 100, one.minLevel, one.steps]),
    tool("where", fernvale, "dewmoth", "--format", "tsv"),
    ["percent", "min_level", "steps"],
  );
});

test("diff is the tool's", () => {
  const edited = file(
    "e.txt",
    fs.readFileSync(original, "utf8").replace("10,Mossnail,4", "30,Padlet,6"),
  );
  const [before, after] = [original, edited].map((path) => tg.compile({ path }).pack);
  const changes = tg.diff(before, after);
  assertSameRows(
    changes.flatMap((change) =>
      change.species.map(
        (one) =>
          /** @type {[string, ...number[]]} */ ([
            keyOf(change.after?.table ?? assert.fail(), one.species),
            (one.before?.chance ?? 0) * 100,
            (one.after?.chance ?? 0) * 100,
          ]),
      ),
    ),
    tool("diff", original, edited, "--format", "tsv"),
    ["old_percent", "new_percent"],
  );
  assert.equal(changes[0].species.find(({ species }) => species === "Mossnail")?.after, null);
  assert.deepEqual(tg.diff(before, before), []);
});

test("a question about an unknown name offers the nearest", () => {
  const pack = packOf(MEADOW);
  refuses("unknown", /no species "Burowl"; did you mean "Burrowl"/, () => tg.where(pack, "Burowl"));
  refuses("unknown", /no map "medow"; did you mean "meadow"/, () =>
    tg.odds(pack, { map: "medow" }),
  );
  refuses("unknown", /no variable "tme"/, () => tg.odds(pack, { set: { tme: "night" } }));
  refuses("range", /id must be from 1/, () => tg.rows(pack, 999));
});

test("each conversion writes the tool's bytes", () => {
  const build = tg.compile({ path: original });
  for (const to of /** @type {const} */ ([
    "tg",
    "essentials",
    "essentials-legacy",
    "emerald",
    "csv",
  ]))
    assert.deepEqual(
      build.convert({ to, approximate: true }).bytes,
      toolOutput("convert", original, "--to", to, "--approximate", "-o"),
    );
  const refused = tg
    .compile({ files: { "a.tg": MEADOW.replace("time == night", "badges > 2") } })
    .convert({ to: "emerald" });
  assert.ok(refused.bytes === null && refused.losses > 0);
  assert.match(refused.diagnostics.map(({ text }) => text).join(""), /error: .*cannot hold/);
  assert.deepEqual(build.diagnostics, []);
  rejectsType(/one of tg, essentials, essentials-legacy, emerald, csv, not "xls"/, () =>
    // @ts-expect-error
    build.convert({ to: "xls" }),
  );
});

test("an edited sheet changes one line of the original", () => {
  const text = fs.readFileSync(original, "utf8").replaceAll("\n", "\r\n");
  const decode = (/** @type {Uint8Array | null} */ bytes) =>
    new TextDecoder().decode(bytes ?? assert.fail());
  const sheet = decode(tg.compile({ path: original }).convert({ to: "csv" }).bytes).replace(
    "Mossnail",
    "Padlet",
  );
  const build = tg.compile({
    files: { "edits.csv": sheet, "pbs/encounters.txt": text },
    path: "edits.csv",
  });
  const { bytes, edits } = build.convert({ onto: "pbs/encounters.txt" });
  assert.deepEqual([decode(bytes), edits], [text.replace("Mossnail", "Padlet"), 1]);
  assert.match(build.convert({ onto: "absent.txt" }).diagnostics[0].text, /no such file/);
});

const corpus = process.env.TG_CORPUS;

test(
  "the corpus gives the tool's packs and odds, and is refused where the tool refuses it",
  { skip: !corpus },
  () => {
    const names = fs.readdirSync(corpus ?? "", { recursive: true, encoding: "utf8" });
    const sources = names.filter((name) =>
      /^(essentials\/[^/]*\.txt|emerald\/.*\.json|tiled\/.*\.tm[xj])$/.test(name),
    );
    assert.ok(sources.length > 0);
    for (const source of sources.map((name) => path.join(corpus ?? "", name))) {
      const build = tg.compile({ path: source });
      const output = file("pack", "");
      assert.equal(build.ok, tryTool("build", source, "-o", output).status === 0, source);
      if (build.ok) {
        assert.ok(fs.readFileSync(output).equals(build.pack.bytes()), source);
        assertSameOdds(build.pack, {}, source);
      }
      build.free();
    }
  },
);
