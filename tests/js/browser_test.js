// The package in Chromium, from a server of the test's own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { MEADOW, tg } from "./support.js";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
/** @type {string[]} */
const asked = [];
const server = http.createServer(({ url = "" }, response) => {
  const { pathname, search } = new URL(url, "http://localhost");
  asked.push(pathname);
  if (!fs.existsSync(`.${pathname}`)) return response.writeHead(404).end();
  const type = (search !== "?untyped" && TYPES[path.extname(pathname)]) || "text/plain";
  response.writeHead(200, { "content-type": type }).end(fs.readFileSync(`.${pathname}`));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-gpu"],
});
after(async () => {
  await browser.close();
  server.close();
});

/** What a page writes into its `output`. @param {string} html */
async function outputOf(html) {
  fs.writeFileSync("page.html", `<!doctype html><meta charset="utf-8"><output></output>${html}`);
  asked.length = 0;
  const page = await browser.newPage();
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(`http://127.0.0.1:${port}/page.html`);
  return Promise.race([failed, page.locator("output:not(:empty)").textContent()]);
}

/** Runs in Node and, as text, in pages. @type {(tg: import("tallgrass").Tallgrass, text: string) => string} */
const play = (tg, text) => {
  const { pack } = tg.compile({ files: { "world.tg": text } });
  const world = pack.createWorld({ seed: 5 });
  tg.press(world, "right*4 a");
  const { data } = tg.createRenderer(pack).draw(world, 96, 64);
  const sheet = Uint8Array.from(
    "map,table,weight,min_level,max_level,species\n1,land,1,2,3,\x91\x90\x87\x40",
    (letter) => letter.charCodeAt(0),
  );
  const japanese = tg
    .compile({ files: { "t.csv": sheet }, path: "t.csv", encoding: "shift_jis" })
    .pack.names("species");
  return JSON.stringify([
    world.hash(),
    [...world.save()],
    tg.odds(pack),
    data.reduce((sum, value) => (sum * 31 + value) | 0),
    japanese,
  ]);
};
const played = `(${play})(await load(), ${JSON.stringify(MEADOW)})`;
const show = 'document.querySelector("output").textContent =';
const PACKAGE = "/node_modules/tallgrass";

test("a plain page gets Node's results", async () => {
  const script = `import { load } from "${PACKAGE}/src/index.js"; ${show} ${played};`;
  assert.equal(await outputOf(`<script type="module">${script}</script>`), play(tg, MEADOW));
});

test("so does a worker", async () => {
  fs.writeFileSync(
    "worker.js",
    `import { load } from "${PACKAGE}/src/index.js"; postMessage(${played});`,
  );
  const script = `new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => { ${show} data; };`;
  assert.equal(await outputOf(`<script>${script}</script>`), play(tg, MEADOW));
});

test("so does a bundle, where eval is forbidden", async () => {
  const contents = `import { load as start } from "tallgrass"; import wasm from "tallgrass/tallgrass.wasm";
    const load = () => start({ wasm }); ${show} ${played};`;
  const { warnings } = buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    minify: true,
    format: "esm",
    loader: { ".wasm": "file" },
    outfile: "bundle.js",
  });
  assert.deepEqual(warnings, []);
  const policy = `<script>document.head.append(Object.assign(document.createElement("meta"),
    { httpEquiv: "Content-Security-Policy", content: "script-src 'self' 'wasm-unsafe-eval'" }))</script>`;
  assert.equal(
    await outputOf(`${policy}<script type="module" src="bundle.js"></script>`),
    play(tg, MEADOW),
  );
});

test("a game on the runtime downloads none of the tools, from a server that lacks the type too", async () => {
  const { pack } = tg.compile({ files: { "world.tg": MEADOW } });
  fs.writeFileSync("world.pack", pack.bytes());
  const script = `import { load } from "${PACKAGE}/src/runtime.js";
    await load({ wasm: "${PACKAGE}/runtime.wasm?untyped" });
    const pack = (await load()).openPack(await (await fetch("world.pack")).arrayBuffer());
    const missing = await load({ wasm: "absent.wasm" }).catch((error) => error.message);
    ${show} pack.createWorld().hash() + " " + missing;`;
  assert.equal(
    await outputOf(`<script type="module">${script}</script>`),
    `${pack.createWorld().hash()} cannot load absent.wasm: the server answered 404`,
  );
  assert.deepEqual(
    asked.filter((name) => /tools|tallgrass\.wasm/.test(name)),
    [],
  );
});
