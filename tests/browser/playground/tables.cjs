const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { file, root, scratch, tallgrass } = require("../support.cjs");
const { charted, download, drop, pick, press, reloadOnceKept, see, stated } = require("./page.cjs");
const { testPage } = require("./test_page.cjs");

/** @typedef {import("playwright-core").Page} Page */

const half = "tables";
const sample = path.join(root, "ports/web/playground/samples/encounters.txt");

/** As Notepad saves it. @type {(text: string) => string} */
const fromWindows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

const modern = fromWindows(
  `# Mine, "all" mine\n[019] # Café, 1st\nLand,21\n\t60,BURROWL,3,5 # common\n\t40,DEWMOTH,4\n\n[020]\nCave,5\n\t1,GLIMBAT,9`,
);
const legacy = fromWindows(
  "019 # Fern Road\n25,10,10\nOldRod\nMINNOO,5,10\nPADLET,8 # keep this one rare\n",
);
const slot = (/** @type {string} */ name) => ({
  min_level: 3,
  max_level: 5,
  species: `SPECIES_${name}`,
});
const emerald = fromWindows(
  JSON.stringify(
    {
      wild_encounter_groups: [
        {
          label: "gWildMonHeaders",
          for_maps: true,
          fields: [{ type: "water_mons", encounter_rates: [70, 30] }],
          encounters: ["gLake", "gLake_Night"].map((label) => ({
            map: "MAP_MIRROR_LAKE",
            base_label: label,
            note: "ours",
            water_mons: {
              encounter_rate: 4,
              mons: [slot("MINNOO"), slot(label === "gLake" ? "PADLET" : "MOSSNAIL")],
            },
          })),
        },
      ],
    },
    null,
    3,
  ),
);

/** @type {(page: Page, cells: Record<string, string>) => Promise<void>} */
async function fill(page, cells) {
  for (const [label, text] of Object.entries(cells))
    await page.getByLabel(label, { exact: true }).fill(text);
}

/** The same edit through a sheet and `convert --onto`. @type {(original: string, edit: (sheet: string) => string, ...options: string[]) => Buffer} */
function converted(original, edit, ...options) {
  const sheet = path.join(scratch, "sheet.csv");
  const output = path.join(scratch, "converted");
  tallgrass("convert", original, "--to", "csv", "-o", sheet);
  tallgrass(
    "convert",
    file("sheet.csv", edit(fs.readFileSync(sheet, "utf8"))),
    "--onto",
    original,
    "-o",
    output,
    ...options,
  );
  return fs.readFileSync(output);
}

testPage(
  "the sample's charts are what `odds` and `where` state",
  async (page) => {
    await press(page, "Try a sample");
    for (const [map, name] of [
      ["2", /^Fern Road/],
      ["5", /^Mirror Lake/],
      ["8", /^Glimmer Cave/],
    ]) {
      await press(page, name);
      await see(page, ".page-title", name);
      assert.deepEqual(
        (await charted(page, ".detail")).sort(),
        stated(tallgrass("odds", sample, "--map", `${map}`, "--format", "tsv")).sort(),
      );
    }
    await page.getByRole("searchbox").fill("cinder");
    await page.keyboard.press("Enter");
    await see(page, ".page-title", "CINDERKIT");
    assert.deepEqual(await charted(page, ".detail"), [
      "Clover Hollow 5%",
      "Windy Ridge 4%",
      "Fern Road 1%",
    ]);
    await page.getByRole("searchbox").fill("005");
    await page.keyboard.press("Enter");
    await see(page, ".page-title", "Mirror Lake");
    await page.getByRole("searchbox").fill("zzz");
    await see(page, "[role=status]", "No map or species");
  },
  { half },
);

for (const { format, name, text, table, cell, before, after, sheet, change } of [
  {
    format: "modern",
    name: "encounters.txt",
    text: modern,
    table: "Land",
    cell: ["Weight of row 1", "10"],
    before: "60,BURROWL",
    after: "10,BURROWL",
    sheet: ["BURROWL,60", "BURROWL,10"],
    change: /BURROWL60% → 20%DEWMOTH40% → 80%/,
  },
  {
    format: "legacy",
    name: "encounters.txt",
    text: legacy,
    table: "OldRod",
    cell: ["To level of row 2", "12"],
    before: "PADLET,8",
    after: "PADLET,8,12",
    sheet: ["PADLET,30,8,8", "PADLET,30,8,12"],
    change: /PADLETlevels 8 → 8–12/,
  },
  {
    format: "JSON",
    name: "wild_encounters.json",
    text: emerald,
    table: "water_mons, gLake_Night",
    cell: ["Species of row 2", "SPECIES_GLIMBAT"],
    before: "MOSSNAIL",
    after: "GLIMBAT",
    sheet: ["MOSSNAIL", "GLIMBAT"],
    change: /GLIMBAT0% → 30%MOSSNAIL30% → 0%/,
  },
])
  testPage(
    `an edit of a ${format} file changes only its own bytes, as \`convert --onto\` does`,
    async (page) => {
      const original = file(name, text);
      await drop(page, original);
      await press(page, `Edit ${table}`);
      assert.deepEqual(await download(page), { name, bytes: Buffer.from(text) });
      await fill(page, { [cell[0]]: cell[1] });
      await see(page, ".change", change);
      assert.equal(await page.locator(".patch .added").count(), 1);
      await reloadOnceKept(page);
      const { bytes } = await download(page);
      assert.deepEqual(bytes, Buffer.from(text.replace(before, after)));
      assert.deepEqual(
        bytes,
        converted(original, (cells) => cells.replace(sheet[0], sheet[1])),
      );
    },
  );

testPage(
  "rows come and go, a rate changes, and each table's edits can be undone",
  async (page) => {
    await pick(page, "Choose a file", file("encounters.txt", modern));
    await press(page, "Edit Land");
    await press(page, "Remove row 2");
    await press(page, "Add a row");
    await press(page, "Add a row");
    await fill(page, { "Species of row 2": "DEWMOTH", "Species of row 3": "PADLET", Rate: "7" });
    await see(page, ".rows", "New to this file: PADLET.");
    await page.getByRole("searchbox").fill("20");
    await page.keyboard.press("Enter");
    await press(page, "Edit Cave");
    await press(page, "Remove row 1");
    const edited = modern
      .replace("Land,21", "Land,7")
      .replace("40,DEWMOTH,4", "60,DEWMOTH,3,5\r\n\t60,PADLET,3,5");
    assert.equal(
      String((await download(page)).bytes).trimEnd(),
      edited.replace("\r\n\t1,GLIMBAT,9", ""),
    );
    await press(page, "Undo all");
    assert.equal(String((await download(page)).bytes), edited);
  },
  { half },
);

testPage(
  "a bad cell is named at its row, and holds back the download",
  async (page) => {
    await drop(page, file("encounters.txt", modern));
    await press(page, "Edit Land");
    await fill(page, { "Weight of row 2": "lots" });
    await see(page, ".rows .problems", /row 2.*lots/);
    assert.ok(await page.getByRole("button", { name: /^Download/ }).isDisabled());
    await reloadOnceKept(page);
    await press(page, /^Café, 1st: Land/);
    await fill(page, { "Weight of row 2": "40" });
    assert.equal(String((await download(page)).bytes), modern);
  },
  { half },
);

testPage(
  "weights that fixed slots cannot give are refused until the nearest is asked for",
  async (page) => {
    const original = file("encounters.txt", legacy);
    await drop(page, original);
    await press(page, "Edit OldRod");
    await fill(page, { "Weight of row 1": "20" });
    await see(page, ".rows .problems", "does not fit");
    await page.getByLabel("Write the nearest").check();
    await see(page, ".change", "MINNOO70% → 30%");
    assert.deepEqual(
      (await download(page)).bytes,
      converted(original, (sheet) => sheet.replace("MINNOO,70", "MINNOO,20"), "--approximate"),
    );
  },
  { half },
);

testPage(
  "a bad file gets every diagnostic, and a game's own slots mend one",
  async (page) => {
    await drop(page, file("bad.txt", "[1]\nLand,20\n  5,BURROWL,x\n  5,DEWMOTH,y\n"));
    await see(page, ".faulty", /2 errors.*bad\.txt:3.*bad\.txt:4/s);
    await drop(page, file("empty.json", ""));
    await see(page, ".faulty", "empty.json");
    await drop(page, file("own.txt", `${legacy}Sand\r\nPEBBLUB,4\r\nBURROWL,5\r\n`));
    await press(page, "Fill in guesses");
    assert.equal(await page.getByLabel("slot weights").inputValue(), "Sand=1,1");
    await page.getByLabel("slot weights").fill("--slots Sand = 80, 20");
    await press(page, "Apply");
    await press(page, "Edit Sand");
    assert.deepEqual((await charted(page, ".detail")).slice(2), ["PEBBLUB 80%", "BURROWL 20%"]);
    await fill(page, { "From level of row 2": "2" });
    assert.match(String((await download(page)).bytes), /BURROWL,2,5\r\n$/);
  },
  { half },
);

testPage(
  "a folder of a game's files gives its tables, and a sheet is only charted",
  async (page) => {
    file("PBS/items.txt", "[LAMP]\n");
    await drop(page, path.dirname(file("PBS/encounters.txt", modern)));
    await see(page, ".page-title", "Café");
    await drop(
      page,
      file("tables.csv", "map,table,species,weight,min_level,max_level\nbog,land,Padlet,1,3,3\n"),
    );
    await see(page, ".page-title", "bog");
    assert.deepEqual(await charted(page, ".detail"), ["Padlet 100%"]);
    assert.equal(await page.getByRole("button", { name: /^(Edit|Download)/ }).count(), 0);
  },
);

const corpus = process.env.TG_CORPUS ?? "";

testPage(
  "a level of each real file is changed in one place",
  async (page) => {
    const files = ["emerald", "essentials"].flatMap((kind) =>
      fs
        .readdirSync(path.join(corpus, kind))
        .filter((name) => /-0[1-3]\.(json|txt)$/.test(name))
        .map((name) => path.join(corpus, kind, name)),
    );
    assert.ok(files.length > 0);
    for (const original of files) {
      await drop(page, original);
      await page
        .locator("option:checked", { hasText: path.basename(original) })
        .waitFor({ state: "attached" });
      await press(page, /^Edit /);
      await fill(page, { "To level of row 1": "99" });
      const before = fs.readFileSync(original, "latin1").split("\n");
      const after = (await download(page)).bytes.toString("latin1").split("\n");
      assert.equal(after.length, before.length, original);
      assert.deepEqual(
        after.filter((line, index) => line !== before[index]).map((line) => line.includes("99")),
        [true],
        original,
      );
    }
  },
  { half, skip: !corpus },
);
