// Uses the field guide as a player would, from disk, in the Chromium that is on the PATH.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { browser, fernvale, file, scratch, tallgrass } = require("./support.cjs");

/** @typedef {import("playwright-core").Page} Page */

/**
 * Opens a new guide. Any error, dialog or request for another file fails the test.
 * @type {(name: string, words: () => string[], use: (page: Page) => Promise<void>,
 *   options?: import("playwright-core").BrowserContextOptions) => void}
 */
function testGuide(name, words, use, options) {
  test(name, async () => {
    const folder = fs.mkdtempSync(path.join(scratch, "site-"));
    tallgrass("guide", ...words(), "-o", folder);
    const address = pathToFileURL(path.join(folder, "index.html")).href;
    const page = await (await browser).newPage({ offline: true, ...options });
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("dialog", (dialog) => faults.push("a dialog") && dialog.dismiss());
    page.on("request", (it) => it.url() === address || faults.push(it.url()));
    await page.goto(address);
    await use(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

/** @type {(page: Page, name: string) => Promise<void>} */
const follow = (page, name) => page.locator("main a").getByText(name, { exact: true }).first().click();
/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** Each line of a card, as its name and chance. @type {(page: Page, heading: string) => Promise<string[]>} */
const linesOf = (page, heading) =>
  page
    .locator(".card", { has: page.getByRole("heading", { name: heading, exact: true }) })
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((it) => `${it.children[0].firstChild?.textContent} ${it.children[1].textContent}`),
    );

testGuide("every setting of the switches shows what `odds` states", () => [fernvale], async (page) => {
  await follow(page, "Route");
  const times = { Day: "day", Night: "night", Other: "evening" };
  for (const [label, time] of Object.entries(times))
    for (const weather of ["Clear", "Rain"])
      for (const outbreak of ["None", "Moths"]) {
        for (const choice of [label, weather, outbreak]) await press(page, choice);
        const settings = [`time=${time}`, `weather=${weather}`, `outbreak=${outbreak}`];
        const options = settings.flatMap((it) => ["--set", it.toLowerCase()]);
        const stated = tallgrass("odds", fernvale, "--table", "land", "--format", "tsv", ...options)
          .split("\n")
          .map((line) => line.split("\t"))
          .filter((cells) => cells[0] === "route" && Number(cells[4]) > 0)
          .map((cells) => `${cells[3]} ${Number(Number(cells[4]).toFixed(2))}%`);
        assert.deepEqual((await linesOf(page, "On foot")).sort(), stated.sort());
      }
});

testGuide("search answers each key, and the way back works", () => [fernvale], async (page) => {
  await page.keyboard.type("/DE");
  assert.deepEqual(await page.locator(".tile strong").allTextContents(), ["Dewmoth", "Cinderkit"]);
  await page.keyboard.type("w\n");
  assert.equal(await page.locator("h1").textContent(), "Dewmoth");
  assert.deepEqual(await linesOf(page, "Where to look"), []);
  await press(page, "Night");
  assert.ok((await linesOf(page, "Where to look")).includes("Route 30.43%"));
  await follow(page, "Lake");
  await page.goBack();
  await page.getByRole("heading", { name: "Dewmoth" }).waitFor();
  await page.getByRole("searchbox").fill("zzz");
  assert.match(await page.getByRole("status").innerText(), /No place or species/);
});

testGuide("a dark phone has pictures and nothing wider than itself", () => [fernvale], async (page) => {
  for (const name of ["Route", "Dewmoth", "Lake"]) {
    await follow(page, name);
    const seen = await page.evaluate(async () => {
      await Promise.all([...document.images].map((it) => it.decode()));
      const background = getComputedStyle(document.body).backgroundColor;
      return [document.documentElement.scrollWidth, document.images.length > 0, background];
    });
    assert.deepEqual(seen, [320, true, "rgb(19, 25, 20)"]);
  }
}, { viewport: { width: 320, height: 640 }, colorScheme: "dark" });

const tables = `[1] # Fern Road
Land,20
  1,BURROWL,3
[2] # FERN ROAD
Land,10
  5,BURROWL,3
[2,1]
Land,10
  1,DEWMOTH,4
`;

testGuide("maps of one name share a table, and versions stay apart", () => [file("a.txt", tables)], async (page) => {
  assert.deepEqual(await page.locator(".tile strong").allTextContents(), ["Fern Road"]);
  await follow(page, "Fern Road");
  assert.deepEqual(await linesOf(page, "On foot"), ["Burrowl 100%"]);
  assert.match(await page.locator(".tile").innerText(), /Dewmoth\s+Version: 1/);
  await press(page, "1");
  assert.deepEqual(await linesOf(page, "On foot"), ["Burrowl 100%", "Dewmoth 100%"]);
});

const markup = `</script><!--<img src=x onerror=alert(1)>"'\`&amp; {{data}} ../%zz`;
const withMarkup = () => {
  const names = file("names.txt", `1-2 = ${markup}\nBURROWL = __proto__${markup}\n`);
  return [file("b.txt", tables), "--names", names, "--title", markup];
};

testGuide("markup in names stays text", withMarkup, async (page) => {
  assert.equal(await page.title(), markup);
  for (const name of [markup, `__proto__${markup}`]) {
    await follow(page, name);
    await page.reload();
    assert.equal(await page.locator("h1").textContent(), name);
    assert.equal(await page.locator("img").count(), 0);
  }
});
