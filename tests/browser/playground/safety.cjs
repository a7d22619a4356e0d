const assert = require("node:assert/strict");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const { test } = require("node:test");
const axe = require("axe-core");
const { browser, file } = require("../support.cjs");
const { built, drop, press, see } = require("./page.cjs");
const { testPage } = require("./test_page.cjs");

/** @typedef {import("playwright-core").Page} Page */

test("served from a site, the page asks it for nothing more, and cannot", async (t) => {
  /** @type {(string | undefined)[]} */
  const asked = [];
  const server = http.createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("content-type", "text/html").end(fs.readFileSync(built));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await (await browser).newPage();
  t.after(async () => {
    await page.close();
    server.close();
  });
  await page.goto(
    `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`,
  );
  await see(page, ".verdict", "No errors.");
  const refused = await page.evaluate(async () => {
    /** @type {string[]} */
    const directives = [];
    const all = new Promise((resolve) =>
      addEventListener(
        "securitypolicyviolation",
        (event) => directives.push(event.effectiveDirective) === 5 && resolve(null),
      ),
    );
    await fetch("/fetch").catch(() => null);
    new Image().src = "/image";
    document.body.append(Object.assign(document.createElement("script"), { src: "/script" }));
    document.body.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/style" }),
    );
    document.body
      .appendChild(Object.assign(document.createElement("form"), { action: "/form" }))
      .submit();
    await Promise.race([all, new Promise((resolve) => setTimeout(resolve, 10_000))]);
    return directives.sort();
  });
  assert.deepEqual(refused, [
    "connect-src",
    "form-action",
    "img-src",
    "script-src-elem",
    "style-src-elem",
  ]);
  assert.deepEqual(asked, ["/"]);
});

testPage("markup in a user's files stays text", async (page) => {
  const markup = "<img src=x onerror=alert(1)>&amp;";
  await drop(
    page,
    file(`${markup}.tg`, `map m {\ngrid """\n@\nS\n"""\nS: sign { say "${markup}" }\n}\n`),
  );
  await see(page, ".whereabouts", "m 0,0");
  await page.locator(".stage").press("Space");
  await see(page, ".speech", markup);
  await drop(page, file("marked.txt", `[1] # ${markup}\nLand,20\n  1,__proto__,3\n`));
  await see(page, ".page-title", markup);
  await press(page, "Edit Land");
  await page.getByLabel("Weight of row 1").fill(markup);
  await see(page, ".problems", markup);
  assert.equal(await page.locator("main img").count(), 0);
});

/** @type {(page: Page, state: string) => Promise<void>} */
async function audit(page, state) {
  const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${state}: ${id}: ${node.html}`)),
    [],
  );
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize()?.width,
    state,
  );
}

for (const [look, options] of Object.entries({
  "a light desktop": {},
  "a dark phone": {
    colorScheme: /** @type {const} */ ("dark"),
    viewport: { width: 320, height: 640 },
    hasTouch: true,
  },
}))
  testPage(
    `${look} passes an audit of labels and contrast, and nothing is wider than it`,
    async (page) => {
      await page.evaluate(axe.source);
      await page.locator(".cm-content").pressSequentially("?");
      await see(page, ".verdict", "error.");
      await audit(page, "a world with an error");
      await page.getByRole("link", { name: "Tables" }).click();
      await page.locator(".welcome").waitFor();
      await audit(page, "no tables yet");
      await press(page, "Try a sample");
      await press(page, "Edit Land");
      await page.getByLabel("Weight of row 1").fill("5");
      await page.locator(".patch").waitFor();
      await audit(page, "an edited table");
    },
    options,
  );
