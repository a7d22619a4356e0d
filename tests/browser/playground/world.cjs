const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { unzipSync, zipSync } = require("fflate");
const { fernvale, file, root, scratch, tallgrass } = require("../support.cjs");
const {
  address,
  charted,
  download,
  drop,
  pick,
  press,
  reloadOnceKept,
  see,
  stated,
} = require("./page.cjs");
const { testPage } = require("./test_page.cjs");

/** @typedef {import("playwright-core").Page} Page */

const yard = `request roll { answers 1..100 }
var rolled = 0
map yard {
  encounters yard
  grid """
    @..S
    A...
    ,...
  """
  A: character ann {
    script {
      ask "Tea?" {
        "Yes" { say "Here you are." }
        "No" { say "Suit yourself." }
      }
    }
  }
  S: sign {
    script {
      request heal
      request roll
      set rolled = answer
      battle wild Burrowl 7 may_lose
      if outcome == caught { say "Caught, with a {rolled}." }
    }
  }
}
encounters yard { land 10% { 1 Burrowl 3 } }
`;

/** @type {(page: Page, text?: string) => Promise<void>} */
async function openYard(page, text = yard) {
  await drop(page, file("yard.tg", text));
  await standsAt(page, "yard 0,0");
}

/** @type {(page: Page, place: string) => Promise<void>} */
const standsAt = (page, place) => see(page, ".whereabouts", new RegExp(`^${place}$`));

/** A tap with Shift held steps at once, where a plain one would first turn. @type {(page: Page, way: string, to: string) => Promise<void>} */
async function step(page, way, to) {
  await page.locator(".stage").focus();
  await page.keyboard.down("Shift");
  await page.keyboard.press(`Arrow${way}`);
  await standsAt(page, to);
  await page.keyboard.up("Shift");
}

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
async function tap(page, ...keys) {
  for (const key of keys) await page.locator(".stage").press(key);
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function retype(page, text) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function typeAtTop(page, text) {
  await page.locator(".cm-content").press("ControlOrMeta+Home");
  await page.keyboard.insertText(text);
}

/** The downloaded files, by their paths within the world. @type {(page: Page) => Promise<Map<string, Buffer>>} */
async function downloaded(page) {
  const files = Object.entries(unzipSync((await download(page)).bytes));
  return new Map(
    files.map(([name, bytes]) => [name.slice(name.indexOf("/") + 1), Buffer.from(bytes)]),
  );
}

/** The mean of the game's red, green and blue. @type {(page: Page) => Promise<number[]>} */
const meanColour = (page) =>
  page.locator(".stage > canvas").evaluate(async (/** @type {HTMLCanvasElement} */ canvas) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy?.drawImage(canvas, 0, 0);
    const data =
      copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? new Uint8ClampedArray();
    return [0, 1, 2].map(
      (part) =>
        data.reduce((sum, value, at) => sum + (at % 4 === part ? value : 0), 0) / (data.length / 4),
    );
  });

testPage(
  "the first world is sound, and its switches change the light and the odds",
  async (page) => {
    for (const [name, bytes] of await downloaded(page)) file(`first/${name}`, bytes);
    const world = path.join(scratch, "first");
    assert.match(tallgrass("solve", world), /proven/);
    assert.equal(await page.locator(".verdict").textContent(), "No errors.");
    const [red, green, blue] = await meanColour(page);
    assert.ok(green > red && red > blue, "a meadow is green");
    await page.getByLabel("Time").selectOption("night");
    await page.getByLabel("Weather").selectOption("rain");
    assert.ok((await meanColour(page))[1] < green * 0.7);
    const odds = tallgrass(
      "odds",
      world,
      "--map",
      "hollow",
      "--set",
      "time=night",
      "--set",
      "weather=rain",
      "--format",
      "tsv",
    );
    assert.deepEqual((await charted(page, ".play")).sort(), stated(odds).sort());
  },
);

testPage("an error shows at its line while the last good world plays on", async (page) => {
  await openYard(page);
  await retype(page, yard.replace("encounters yard\n", "property 🌱 é\n  encounters yrad\n"));
  await see(page, ".verdict", "1 error. The last good world plays on.");
  assert.match(
    await page.locator(".problems").innerText(),
    /yard\.tg:5.*yrad[^]*did you mean 'yard'/,
  );
  assert.equal(await page.locator(".cm-lintRange-error").textContent(), "yrad");
  await step(page, "Right", "yard 1,0");
  await press(page, /^yard\.tg:5/);
  await page.keyboard.press("ControlOrMeta+Delete");
  await page.keyboard.type("yard");
  await see(page, ".verdict", "No errors.");
  await standsAt(page, "yard 1,0");
});

testPage("the list of errors does not cover the line being typed", async (page) => {
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.insertText("map one {\n  grdi 1\n  encouters two");
  await see(page, ".verdict", "errors");
  await page.waitForFunction(() => {
    const bottom = (/** @type {string} */ selector) =>
      document.querySelector(selector)?.getBoundingClientRect().bottom ?? NaN;
    return bottom(".cm-activeLine") <= bottom(".cm-scroller") + 1;
  });
});

testPage("an edit that takes the player's tile is undone with them back on it", async (page) => {
  await openYard(page);
  await step(page, "Right", "yard 1,0");
  await step(page, "Right", "yard 2,0");
  await page.getByLabel("Time").selectOption("night");
  await retype(page, yard.replace("@..S", "@.#S"));
  await page.locator(".notices .warning").waitFor();
  assert.notEqual(await page.locator(".whereabouts").textContent(), "yard 2,0");
  await page.keyboard.press("ControlOrMeta+z");
  await standsAt(page, "yard 2,0");
  assert.equal(await page.getByLabel("Time").inputValue(), "night");
  await press(page, "New game");
  await standsAt(page, "yard 0,0");
});

testPage("an open dialogue takes its new words, and the keys choose an answer", async (page) => {
  await openYard(page);
  await tap(page, "Space");
  await see(page, ".speech", "AnnTea?");
  await retype(page, yard.replace("Tea?", "Coffee?"));
  await see(page, ".speech", "Coffee?");
  await tap(page, "ArrowDown", "Enter");
  await see(page, ".speech", "Suit yourself.");
});

testPage("requests and battles get the answers that are given", async (page) => {
  await openYard(page);
  await step(page, "Right", "yard 1,0");
  await step(page, "Right", "yard 2,0");
  await tap(page, "Space");
  await see(page, ".notices", "Heal");
  await page.getByLabel("The answer").fill("42");
  await press(page, "Answer");
  await see(page, ".speech", /wild Burrowl.*level 7/);
  await press(page, "Catch");
  await see(page, ".speech", "Caught, with a 42.");
});

testPage(
  "fingers walk and talk",
  async (page) => {
    assert.equal(await page.evaluate(() => scrollY), 0);
    await pick(page, "Open", file("yard.tg", yard));
    await standsAt(page, "yard 0,0");
    const touch = (/** @type {string | RegExp} */ name) => page.getByRole("button", { name }).tap();
    await touch(/^A:/);
    await touch("Yes");
    await see(page, ".speech", "Here you are.");
    await touch(/^A:/);
    const box = await page.getByRole("button", { name: "Right" }).boundingBox();
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: (box?.x ?? 0) + 9, y: (box?.y ?? 0) + 9 }],
    });
    await standsAt(page, "yard 3,0");
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
);

testPage(
  "edits outlast a reload, another world and a fresh start from their example",
  async (page) => {
    await typeAtTop(page, "// mine\n");
    await reloadOnceKept(page);
    await see(page, ".cm-line", "// mine");
    const worlds = page.getByRole("combobox", { name: "World" });
    await worlds.selectOption("example Fernvale");
    await see(page, ".whereabouts", "town");
    assert.equal(await page.locator(".verdict").textContent(), "No errors.");
    await worlds.selectOption("example Clover Hollow");
    await see(page, ".whereabouts", "clover_hollow");
    await typeAtTop(page, "// other\n");
    await reloadOnceKept(page);
    await worlds.selectOption("own Clover Hollow");
    await see(page, ".cm-line", "// mine");
    await press(page, "Delete");
    await page.locator(".cm-line", { hasText: "// mine" }).waitFor({ state: "detached" });
    await worlds.selectOption("own Clover Hollow (2)");
    await see(page, ".cm-line", "// other");
  },
);

testPage("two tabs that edit one world keep both edits", async (page) => {
  await openYard(page);
  await see(page, ".kept", "Kept");
  const other = await page.context().newPage();
  await other.goto(address);
  await typeAtTop(other, "// second\n");
  await see(other, ".kept", "Kept");
  await other.close();
  await typeAtTop(page, "// first\n");
  await see(page, "[role=alert]", "kept as yard (2)");
  await reloadOnceKept(page);
  await see(page, ".cm-line", "// first");
  await page.getByRole("combobox", { name: "World" }).selectOption("own yard");
  await see(page, ".cm-line", "// second");
});

testPage(
  "a browser that cannot keep edits says so, and asks before they are left",
  async (page) => {
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("the disk is full", "QuotaExceededError");
      };
    });
    await page.locator(".cm-content").click();
    await typeAtTop(page, "// mine\n");
    await see(page, "[role=alert]", /Download your edits.*the disk is full/);
    assert.match(String((await downloaded(page)).get("world.tg")), /^\/\/ mine/);
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.reload()]);
    assert.equal(question.type(), "beforeunload");
  },
);

testPage("a dropped folder plays, and comes back as it was but for the edit", async (page) => {
  const folder = path.join(scratch, "谷 valley");
  fs.cpSync(path.join(root, "examples/starter"), folder, { recursive: true });
  const notes = "\uFEFF// one\r\n// two\r\n";
  file("谷 valley/notes.tg", notes);
  file("谷 valley/latin.txt", Buffer.from("café", "latin1"));
  file("谷 valley/.git/config.tg", "not a world");
  await drop(page, folder);
  await see(page, ".whereabouts", "meadow");
  await page.getByLabel("File", { exact: true }).selectOption("latin.txt");
  await see(page, ".editor", "not UTF-8");
  await page.getByLabel("File", { exact: true }).selectOption("notes.tg");
  await typeAtTop(page, "// zero\n");
  fs.rmSync(path.join(folder, ".git"), { recursive: true });
  file("谷 valley/notes.tg", notes.replace("// one", "// zero\r\n// one"));
  const names = fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => path.extname(name));
  assert.deepEqual(
    await downloaded(page),
    new Map(names.map((name) => [name, fs.readFileSync(path.join(folder, name))])),
  );
});

testPage("files are added, made and removed, and the download opens again", async (page) => {
  await openYard(page, `sprite ann "wren.png"\n${yard}`);
  await see(page, ".notices", "wren.png");
  await drop(page, path.join(fernvale, "art/wren.png"));
  await page.getByRole("img", { name: "wren.png" }).waitFor();
  await press(page, "New file");
  await retype(page, "nonsense");
  await see(page, ".problems", "new.tg:1");
  await press(page, "Remove");
  await see(page, ".verdict", "No errors.");
  const { name, bytes } = await download(page);
  await pick(page, "Open files", file(name, bytes));
  await page.locator("option:checked", { hasText: "yard (2)" }).waitFor({ state: "attached" });
  assert.deepEqual([...(await downloaded(page)).keys()], ["yard.tg", "wren.png"]);
  await drop(page, file("broken.zip", "PK, and no more"));
  await see(page, "[role=alert]", "That cannot be opened");
});

testPage("a zip's names are read as UTF-8, whether or not it marks them so", async (page) => {
  const names = ["yard.tg", "café.txt", "草.txt"];
  const marked = Buffer.from(
    zipSync(Object.fromEntries(names.map((it) => [it, Buffer.from(yard)]))),
  );
  const unmarked = Buffer.from(marked);
  // The mark is bit 11 of each entry's flags in the directory.
  for (const { index } of marked.toString("latin1").matchAll(/PK\cA\cB/g))
    unmarked[index + 9] &= ~8;
  for (const [name, bytes] of Object.entries({ marked, unmarked })) {
    await drop(page, file(`${name}.zip`, bytes));
    await page
      .locator("option:checked", { hasText: RegExp(`^${name}`) })
      .waitFor({ state: "attached" });
    assert.deepEqual([...(await downloaded(page)).keys()], names);
  }
});

testPage("a world that is broken from the start waits for its fix", async (page) => {
  await pick(page, "Open a folder", path.dirname(file("broken/yard.tg", yard.replace("@", "?"))));
  await see(page, ".stage", "The game starts once");
  await retype(page, yard);
  await standsAt(page, "yard 0,0");
});

testPage("Fernvale's download is a world of its own", async (page) => {
  await page.getByRole("combobox", { name: "World" }).selectOption("example Fernvale");
  await see(page, ".whereabouts", "town");
  for (const [name, bytes] of await downloaded(page)) file(`vale/${name}`, bytes);
  assert.match(tallgrass("check", path.join(scratch, "vale")), /ok/);
});
