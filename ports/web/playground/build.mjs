// Usage: node build.mjs FOLDER
// Writes the playground as one file, FOLDER/index.html. The package must be built first.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { zipSync } from "fflate";

const here = path.dirname(fileURLToPath(import.meta.url));
const root = path.join(here, "../../..");
const fernvale = path.join(root, "examples/fernvale");
const engine = path.join(root, "build/npm/tallgrass");

/** @type {(...parts: string[]) => string} */
const textOf = (...parts) => fs.readFileSync(path.join(...parts), "utf8");

/** @type {(into: string, from: string, wanted: (name: string) => boolean) => [string, Uint8Array][]} */
const filesOf = (into, from, wanted) =>
  fs
    .readdirSync(from, { recursive: true, encoding: "utf8" })
    .filter(wanted)
    .sort()
    .map((name) => [`${into}/${name}`, fs.readFileSync(path.join(from, name))]);

/** What src/bundled.ts unpacks. */
function archive() {
  const samples = path.join(here, "samples");
  const sprites = textOf(samples, "sprites.tg");
  const files = [
    ...filesOf("engine", engine, (name) => name === "tallgrass.wasm"),
    ...filesOf("tables", samples, (name) => name === "encounters.txt"),
    ...filesOf("Clover Hollow", samples, (name) => name.endsWith(".tg")),
    ...filesOf("Clover Hollow", fernvale, (name) => sprites.includes(`"${name}"`)),
    ...filesOf("Fernvale", fernvale, (name) => /\.(tg|tmx|tsx|png|tiled-project)$/.test(name)),
  ];
  // A fixed date, so that the same sources make the same page.
  return zipSync(Object.fromEntries(files), { level: 9, mtime: new Date(2000, 0) });
}

/** The licence of every package that has code in the page. @type {(inputs: string[]) => string} */
function licences(inputs) {
  const packages = new Set(
    inputs.flatMap((input) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []),
  );
  const texts = [...packages].sort().map((folder) => {
    const name = fs.readdirSync(path.join(here, folder)).find((file) => /^licen[cs]e/i.test(file));
    if (!name) throw new Error(`${folder} has no licence`);
    return `${folder.replace("node_modules/", "")}\n\n${textOf(here, folder, name)}`;
  });
  // With libcsv's source, which its licence asks for.
  const libraries = filesOf("licenses", path.join(engine, "licenses"), (name) =>
    /\.\w+$/.test(name),
  ).map(([name]) => `${name}\n\n${textOf(engine, name)}`);
  return [`tallgrass\n\n${textOf(root, "LICENSE")}`, ...libraries, ...texts].join(
    `\n${"-".repeat(72)}\n`,
  );
}

const { outputFiles, metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["src/main.tsx", "style/page.css"],
  outdir: "unwritten",
  write: false,
  bundle: true,
  format: "esm",
  minify: true,
  metafile: true,
  legalComments: "none",
  target: "es2022",
  alias: { tallgrass: path.join(engine, "src/index.js") },
  loader: { ".svg": "dataurl" },
  plugins: [
    {
      name: "bundled",
      setup(bundler) {
        bundler.onResolve({ filter: /^bundled:zip$/ }, () => ({
          path: "zip",
          namespace: "bundled",
        }));
        bundler.onLoad({ filter: /./, namespace: "bundled" }, () => ({
          contents: archive(),
          loader: "binary",
        }));
      },
    },
  ],
});

/** @type {(ending: string) => string} */
const output = (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";

// In a script element, `<!--` would change how the rest is parsed.
const script = output(".js").replaceAll("<!--", "\\x3C!--");

/** @type {Record<string, string>} */
const parts = {
  // No source names a host, so the browser itself refuses every request. CodeMirror writes styles.
  policy: [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "form-action 'none'",
    "base-uri 'none'",
  ].join("; "),
  icon: `data:image/svg+xml,${encodeURIComponent(textOf(here, "src/icon.svg"))}`,
  style: output(".css"),
  licences: licences(Object.keys(metafile.inputs)).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  script,
};

const folder = process.argv[2];
if (!folder) throw new Error("usage: node build.mjs FOLDER");
const page = path.join(folder, "index.html");
fs.mkdirSync(folder, { recursive: true });
fs.writeFileSync(
  `${page}.new`,
  textOf(here, "src/page.html").replace(
    /{{(\w+)}}/g,
    (_, /** @type {string} */ name) => parts[name] ?? "",
  ),
);
fs.renameSync(`${page}.new`, page);
console.log(`${page}: ${Math.round(fs.statSync(page).size / 1000)} KB. Open it in a browser.`);
