// Only checked, never run: what a TypeScript user can write, and what they cannot.
import { load, PLAYER, TallgrassError, type Diagnostic, type World } from "tallgrass";
import { load as loadRuntime, type Pack } from "tallgrass/runtime";

const tg = await load();
using build = tg.compile({ files: { "world.tg": "", "tiles.png": new Uint8Array() } });
export const faults: Diagnostic[] = build.diagnostics;
export const chance: number | undefined = tg.odds(build.pack).tables[0]?.species[0]?.chance;

const runtime = await loadRuntime();
const pack: Pack = runtime.openPack(build.pack.bytes());
const world: World = pack.createWorld({ seed: 7n });

export function describe(): string {
  for (const event of world.events()) {
    if (event.kind === "step" && event.actor === PLAYER) return event.at.map;
    // @ts-expect-error Only some kinds have a place.
    void event.at;
  }
  const request = world.request();
  switch (request?.kind) {
    case "say":
      return request.text;
    case "ask":
      return request.choices.join();
    case "request":
      return request.name;
    case "battle":
      return request.creatures.map(({ species }) => species).join();
    case undefined:
      return "";
  }
}

export const isBusy = (error: unknown) => error instanceof TallgrassError && error.code === "busy";

// @ts-expect-error There is no such direction.
world.step("north");
// @ts-expect-error The runtime has no compiler.
runtime.compile({ files: {} });
