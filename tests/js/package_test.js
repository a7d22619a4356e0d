import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { load } from "tallgrass";
import { inProject, newFolder } from "./support.js";

const installed = path.resolve("node_modules/tallgrass");

/** @param {string[]} words */
function checkTypes(...words) {
  const strict = [
    "--noEmit",
    "--strict",
    "--exactOptionalPropertyTypes",
    "--noUncheckedIndexedAccess",
    "--target",
    "es2022",
  ];
  const { status, stdout } = spawnSync(
    "node",
    ["node_modules/typescript/bin/tsc", ...strict, ...words],
    { encoding: "utf8" },
  );
  assert.equal(status, 0, stdout);
}

test("the types serve a strict project for Node, and one for a bundler", () => {
  checkTypes("--module", "nodenext", "--lib", "es2022", "--types", "tallgrass", "consumer.ts");
  checkTypes(
    "--module",
    "esnext",
    "--moduleResolution",
    "bundler",
    "--types",
    "tallgrass",
    "consumer.ts",
  );
});

test("the module may be given as bytes, a path or compiled, and a wrong one is named", async () => {
  const file = path.join(installed, "tallgrass.wasm");
  for (const wasm of [
    file,
    fs.readFileSync(file),
    await WebAssembly.compile(fs.readFileSync(file)),
  ])
    assert.ok((await load({ wasm })).compile({ files: { "a.tg": "var a = 0" } }).ok);
  await assert.rejects(load({ wasm: "absent.wasm" }), {
    code: "load",
    message: /absent.wasm.*no such file/,
  });
  await assert.rejects(load({ wasm: new Uint8Array(9) }), { code: "load" });
  await assert.rejects(load({ wasm: path.join(installed, "runtime.wasm") }), {
    code: "load",
    message: /tallgrass\/runtime/,
  });
});

test("it depends on no package, and holds its libraries' licences", () => {
  assert.doesNotMatch(fs.readFileSync(path.join(installed, "package.json"), "utf8"), /ependencies/);
  for (const name of [
    "emscripten",
    "expat",
    "libb64",
    "libcsv",
    "libpng1.6",
    "libzstd",
    "utf8proc",
    "yajl",
    "zlib",
  ])
    assert.match(
      fs.readFileSync(path.join(installed, `licenses/${name}.txt`), "utf8"),
      /copyright/i,
    );
});

for (const page of [inProject("docs/javascript.md"), path.join(installed, "README.md")])
  test(`the examples of ${path.basename(page)} print what it says`, () => {
    const cwd = newFolder();
    fs.symlinkSync(inProject("examples"), path.join(cwd, "examples"));
    const env = {
      ...process.env,
      NODE_TEST_CONTEXT: undefined,
      PATH: `${inProject("build")}:${process.env.PATH}`,
    };
    assert.notEqual(
      execFileSync(inProject("tests/support/run-page"), [page], { cwd, env, encoding: "utf8" }),
      "",
    );
  });
