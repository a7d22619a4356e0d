// A browser, a scratch folder and the command-line tool, for the length of one test file.
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after } = require("node:test");
const { launch } = require("./chromium.cjs");

const root = path.join(__dirname, "../..");
const fernvale = path.join(root, "examples/fernvale");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "tallgrass-browser-"));
const browser = launch();
after(async () => {
  await (await browser).close();
  fs.rmSync(scratch, { recursive: true });
});

/** @type {(...words: string[]) => string} */
const tallgrass = (...words) =>
  execFileSync(path.join(root, "build/tallgrass"), words, { encoding: "utf8", stdio: "pipe" });

/** @type {(name: string, contents: string | Uint8Array) => string} */
function file(name, contents) {
  const whole = path.join(scratch, name);
  fs.mkdirSync(path.dirname(whole), { recursive: true });
  fs.writeFileSync(whole, contents);
  return whole;
}

module.exports = { browser, fernvale, file, root, scratch, tallgrass };
