const { execFileSync } = require("node:child_process");
const { chromium } = require("playwright-core");

/** Starts the Chromium that is on the PATH. */
exports.launch = () =>
  chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-background-networking", "--disable-gpu"],
  });
