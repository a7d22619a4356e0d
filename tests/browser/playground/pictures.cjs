// Takes the pictures of docs/playground.md. Run `make web` first.
const path = require("node:path");
const { launch } = require("../chromium.cjs");
const { address, press, see } = require("./page.cjs");

async function main() {
  const browser = await launch();
  const page = await browser.newPage({
    viewport: { width: 1320, height: 820 },
    reducedMotion: "reduce",
  });
  const take = (/** @type {string} */ name) =>
    page.screenshot({ path: path.join(__dirname, `../../../docs/images/playground-${name}.png`) });
  await page.goto(address);
  await page.locator(".cm-line", { hasText: "script greet" }).first().click();
  await page.keyboard.press("Backspace");
  await see(page, ".verdict", "1 error");
  await page.locator(".stage").focus();
  await page.waitForTimeout(6000); // For the creatures to come out.
  await take("world");

  await page.getByRole("link", { name: "Tables" }).click();
  await press(page, "Try a sample");
  await press(page, "Edit Land");
  await page.getByLabel("Weight of row 1").fill("25");
  await page.getByLabel("Weight of row 4").fill("24");
  await page.getByLabel("To level of row 5").fill("8");
  await see(page, ".change", "5–8");
  await see(page, ".kept", "Kept");
  await take("tables");
  await browser.close();
}

void main();
