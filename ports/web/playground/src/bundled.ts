// The files that build.mjs packs into the page.
import { unzipSync } from "fflate";
import archive from "bundled:zip";
import type { Files } from "./files";

function folder(name: string): Files {
  const files = unzipSync(archive, { filter: (file) => file.name.startsWith(`${name}/`) });
  return new Map(
    Object.entries(files).map(([path, bytes]) => [path.slice(name.length + 1), bytes]),
  );
}

export const wasm = (): Uint8Array => folder("engine").get("tallgrass.wasm") ?? new Uint8Array();

export const FIRST_WORLD = "Clover Hollow";
export const EXAMPLE_WORLDS = [FIRST_WORLD, "Fernvale"];
export const exampleWorld = folder;

export const EXAMPLE_TABLES = "encounters.txt";
export const exampleTables = (): Uint8Array =>
  folder("tables").get(EXAMPLE_TABLES) ?? new Uint8Array();
