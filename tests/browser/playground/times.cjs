// Usage: node times.cjs [TABLE_FILE...]
// Measures how long the playground keeps a visitor waiting: in the page, from the event to the end
// of the frame that shows the answer. Run `make web` first.
const fs = require("node:fs");
const path = require("node:path");
const { launch } = require("../chromium.cjs");
const { address, drop, press, see } = require("./page.cjs");

/** @typedef {import("playwright-core").Page} Page */

const RUNS = 11;

/** @type {(page: Page, event: string, selector: string, text: string, act: () => Promise<void>) => Promise<number>} */
async function time(page, event, selector, text, act) {
  const watch = await page.evaluateHandle(
    ([event, selector, text]) => {
      const taken = new Promise((resolve) => {
        addEventListener(
          event,
          ({ timeStamp }) => {
            requestAnimationFrame(function look() {
              if (!document.querySelector(selector)?.textContent?.includes(text))
                requestAnimationFrame(look);
              else setTimeout(() => resolve(performance.now() - timeStamp));
            });
          },
          { once: true, capture: true },
        );
      });
      return { taken };
    },
    [event, selector, text],
  );
  await act();
  return Number(await watch.evaluate(({ taken }) => taken));
}

/** @type {(name: string, once: (run: number) => Promise<number>) => Promise<void>} */
async function report(name, once) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await once(run));
  const [median, worst] = times
    .sort((a, b) => a - b)
    .filter((_, run) => run === RUNS >> 1 || run === RUNS - 1);
  console.log(`${name}: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms`);
}

async function main() {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(address);
  for (const world of ["Clover Hollow", "Fernvale"]) {
    await page.getByRole("combobox", { name: "World" }).selectOption(`example ${world}`);
    await page.locator("option:checked", { hasText: world }).waitFor({ state: "attached" });
    await page.locator(".cm-content").press("ControlOrMeta+Home");
    await report(`keystroke to error, ${world}`, async () => {
      const taken = await time(page, "keydown", ".verdict", "plays on", () =>
        page.keyboard.press("x"),
      );
      await page.keyboard.press("Backspace");
      await see(page, ".verdict", "No errors");
      return taken;
    });
  }
  for (const file of process.argv.slice(2).map((name) => path.resolve(name))) {
    const name = `${path.basename(file)} (${Math.round(fs.statSync(file).size / 1000)} KB)`;
    await report(`drop to chart, ${name}`, async () => {
      await page.goto("about:blank");
      await page.goto(`${address}#tables`);
      await page.locator(".welcome").waitFor();
      return time(page, "drop", ".chart", "%", () => drop(page, file));
    });
    await press(page, /^Edit /);
    await report(`edit to difference, ${name}`, (run) =>
      time(page, "input", ".change", `–${80 + run}`, () =>
        page.getByLabel("To level of row 1", { exact: true }).fill(`${80 + run}`),
      ),
    );
    page.once("dialog", (question) => void question.accept());
    await press(page, "Delete");
    await page.locator(".welcome").waitFor();
  }
  await browser.close();
}

void main();
