// Uses the playground as a visitor would: build/web/index.html, straight from the disk.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

/** @typedef {import("playwright-core").Page} Page */

const built = path.join(__dirname, "../../../build/web/index.html");
const address = pathToFileURL(built).href;

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** @type {(page: Page, selector: string, text: string | RegExp) => Promise<void>} */
const see = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** Drops files or folders of the disk, as from a file manager. @type {(page: Page, ...files: string[]) => Promise<void>} */
async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"]))
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 200,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await session.detach();
}

/** @type {(page: Page, button: string, files: string) => Promise<void>} */
async function pick(page, button, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles(files);
}

/** @type {(page: Page) => Promise<{name: string, bytes: Buffer}>} */
async function download(page) {
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, /^Download/)]);
  return { name: saved.suggestedFilename(), bytes: fs.readFileSync(await saved.path()) };
}

/** @type {(page: Page) => Promise<void>} */
async function reloadOnceKept(page) {
  await see(page, ".kept", "Kept in this browser");
  await page.reload();
}

/** Each line of the charts within `selector`, as its name and chance. @type {(page: Page, selector: string) => Promise<string[]>} */
const charted = (page, selector) =>
  page
    .locator(`${selector} .chart tbody tr`)
    .evaluateAll((rows) =>
      rows.map(
        (it) =>
          `${it.children[0].firstChild?.textContent} ${it.children[2].firstChild?.textContent}`,
      ),
    );

/** The same lines from the TSV of `odds`. @type {(tsv: string) => string[]} */
const stated = (tsv) =>
  tsv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"))
    .map((cells) => `${cells[3].replace("SPECIES_", "")} ${Number(Number(cells[4]).toFixed(2))}%`);

module.exports = {
  address,
  built,
  charted,
  download,
  drop,
  pick,
  press,
  reloadOnceKept,
  see,
  stated,
};
