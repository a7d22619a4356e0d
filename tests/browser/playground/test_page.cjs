const assert = require("node:assert/strict");
const { test } = require("node:test");
const { browser } = require("../support.cjs");
const { address } = require("./page.cjs");

/** @typedef {import("playwright-core").Page} Page */

/**
 * Opens the page in a new profile. Any error, message, alert or request fails the test.
 * @type {(name: string, use: (page: Page) => Promise<void>,
 *   options?: import("playwright-core").BrowserContextOptions & {half?: string, skip?: boolean}) => void}
 */
function testPage(name, use, { half = "world", skip = false, ...options } = {}) {
  test(name, { skip }, async (t) => {
    const context = await (
      await browser
    ).newContext({ viewport: { width: 1280, height: 800 }, ...options });
    t.after(() => context.close());
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack ?? "an error"));
    context.on("console", (message) => faults.push(message.text()));
    context.on(
      "request",
      (it) => it.url().startsWith(address) || it.url().startsWith("blob:") || faults.push(it.url()),
    );
    const page = await context.newPage();
    page.on("dialog", (dialog) => {
      if (dialog.type() === "alert") faults.push("an alert");
      void dialog.accept(dialog.defaultValue());
    });
    await page.goto(`${address}#${half}`);
    await page.locator(half === "world" ? ".stage" : ".welcome").waitFor();
    try {
      await use(page);
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}

module.exports = { testPage };
