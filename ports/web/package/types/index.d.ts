// `tallgrass`: the runtime, with the compiler, the odds, replays and the renderer.
import type {
  Bytes,
  Direction,
  LoadOptions,
  Pack,
  PlaceLike,
  Resource,
  Runtime,
  Value,
  World,
} from "./runtime.js";

export * from "./runtime.js";

/** Starts an instance with memory of its own. One serves any number of builds and worlds. */
export function load(options?: LoadOptions): Promise<Tallgrass>;

export interface Tallgrass extends Runtime {
  /** Faults in the sources do not throw: they are the build's diagnostics. */
  compile(options: CompileOptions): Build;

  /** By map, version and name. */
  tables(pack: Pack, question?: Question): Table[];
  /** The rows of a table as they are written. */
  rows(pack: Pack, table: number): Row[];
  /** The table that a step onto a place draws on now. */
  tableAt(world: World, place: PlaceLike): Table | null;
  odds(pack: Pack, question?: OddsQuestion): Odds;
  where(pack: Pack, species: string, question?: Question): Habitats;
  /** Compares odds, not text: moving or splitting rows is no change. */
  diff(before: Pack, after: Pack, question?: Omit<Question, "world">): TableChange[];

  /** Writes down every call that changes a world, which must be new. */
  record(world: World): Recorder;
  /** Makes a world with a replay's seed and capacities, ready to follow it. */
  replay(pack: Pack, replay: string | Bytes, options?: { name?: string }): Replay;
  /** Presses keys such as "right*5 a wait*60" in a world, dismissing text and winning battles. */
  press(world: World, keys: string): void;

  createRenderer(pack: Pack, options?: RendererOptions): Renderer;
}

// ---- Compiling

/** By path, with `/` between its parts. */
export type Files = Readonly<Record<string, string | Bytes>> | ReadonlyMap<string, string | Bytes>;

export interface CompileOptions {
  /** Default, in Node only: the disk. */
  files?: Files;
  /** A world's folder, or one `.tg`, map or table file. Default: all of `files`, or its only one. */
  path?: string;
  /** Slot weights for legacy Essentials files, such as `{ Land: [60, 30, 10] }`. */
  slots?: Readonly<Record<string, readonly number[]>>;
  /** Of CSV files given as bytes, such as "shift_jis". Default: UTF-8. */
  encoding?: string;
  /** Refuses what a table file's own game tolerates but its author cannot have meant. */
  strict?: boolean;
  /** The path of a list of the game's species, to find misspelt ones by. */
  species?: string;
}

export interface Diagnostic {
  severity: "error" | "warning";
  file: string;
  /** From 1; 0 when it concerns the whole file. */
  line: number;
  column: number;
  message: string;
  /** A warning's name, for `silence`; "" for an error. */
  name: string;
  /** All of it as a terminal shows it: message, line, caret and fix. */
  text: string;
}

export type TableFormat = "tg" | "essentials" | "essentials-legacy" | "emerald" | "csv";

export interface ConvertOptions {
  /** Default: the format of `onto`. */
  to?: TableFormat;
  /** The path of an Essentials or emerald file, of which only what differs is changed. */
  onto?: string;
  /** Writes the nearest thing to what the format cannot hold, with a warning for an error. */
  approximate?: boolean;
  /** Removes from `onto` the maps and tables that the build lacks. */
  prune?: boolean;
}

export interface Converted {
  /** Null after errors. */
  bytes: Uint8Array<ArrayBuffer> | null;
  /** How many things the format could not hold. */
  losses: number;
  /** How many places of `onto` changed. */
  edits: number;
  diagnostics: Diagnostic[];
}

export interface Build extends Resource {
  /** Whether there is a pack. There may still be warnings. */
  readonly ok: boolean;
  readonly diagnostics: Diagnostic[];
  /** Every file and folder that it read or looked for: what to watch for a live reload. */
  readonly inputs: string[];
  /** Belongs to the build. Unless `ok`, this throws the errors with the code "compile". */
  readonly pack: Pack;
  /** Writes the tables in another format, or back into their file. Needs `ok`. */
  convert(options: ConvertOptions): Converted;
}

// ---- Odds

/** Names match in any letter case. One that matches nothing throws, naming the nearest. */
export interface Question {
  /** An id, a title, or a map of the world. Default: every map. */
  map?: string;
  /** A name, or else a method. Default: every table. */
  table?: string;
  /** Variables to hold at a value, such as `{ time: "night" }`. */
  set?: Readonly<Record<string, Value>>;
  /** Takes the other variables from a running world of the pack, which is left as it is. */
  world?: World;
}

export interface OddsQuestion extends Question {
  /** Only the table with this `id`. */
  id?: number;
  /** Fills `levels`. Default: false. */
  levels?: boolean;
  /** Default: true. Without them the answer comes sooner, and every count of steps is NaN. */
  steps?: boolean;
}

export interface Table {
  /** Its number in this pack. */
  id: number;
  /** As their source spells them. */
  map: string;
  version: string;
  name: string;
  title: string;
  method: string;
  rule: string;
  /** The conditions of its version and its own, or "". */
  versionWhen: string;
  when: string;
  rowCount: number;
  /** As written, in the unit of its rule. */
  rate: number | null;
  /** Walking draws on it. For any other table, read "tries" for "steps". */
  stepped: boolean;
}

export interface Row {
  /** Both are null for a "nothing" row. */
  species: string | null;
  nested: string | null;
  weight: number;
  /** 0 where they are worked out from variables. */
  minLevel: number;
  maxLevel: number;
  when: string;
}

/** Chances run from 0 to 1. Steps are Infinity for what never comes, and NaN where unknown. */
export interface SpeciesOdds {
  species: string;
  chance: number;
  minLevel: number;
  maxLevel: number;
  levels: { level: number; chance: number }[];
  /** The mean, until it leads a battle. */
  steps: number;
  /** The fewest after which it has come with 90% certainty. */
  steps90: number;
}

export interface TableOdds {
  table: Table;
  /** In the order of their first rows. */
  species: SpeciesOdds[];
  /** The share of "nothing" rows. */
  nothing: number;
  /** The part of all draws that a repel or a deterrent cancels. */
  turnedAway: number;
  /** The chance that one step draws at all. */
  trigger: number;
  /** To any encounter. */
  steps: number;
  steps90: number;
  doubles: number;
  rare: number;
  /** Under these variables it is the table that its method uses. */
  inForce: boolean;
}

export interface Odds {
  tables: TableOdds[];
  /** The variables that the figures depend on. */
  assumed: { variable: string; value: Value; by: ("rows" | "choice" | "rule")[] }[];
  /** What bears on these tables and is left out. */
  omitted: ("roamers" | "hotspots" | "steps_off")[];
}

export interface Habitat extends Omit<SpeciesOdds, "species" | "levels"> {
  table: Table;
  when: string;
  /** Such as "time=night": what had to be set for it to come; or "". */
  supposing: string;
}

export interface Habitats {
  species: string;
  /** Best chance first. */
  places: Habitat[];
  /** The areas that it roams, such as "route, lake". */
  roams: string | null;
}

export interface Standing {
  chance: number;
  minLevel: number;
  maxLevel: number;
  meanLevel: number;
  steps: number;
}

export interface SpeciesChange {
  species: string;
  /** Null on a side where it cannot be met. */
  before: Standing | null;
  after: Standing | null;
  chanceDiffers: boolean;
  levelsDiffer: boolean;
}

export interface TableSide {
  table: Table;
  when: string;
  /** To any encounter. */
  steps: number;
}

export interface TableChange {
  /** Null on the side that lacks the table. */
  before: TableSide | null;
  after: TableSide | null;
  stepsDiffer: boolean;
  supposing: string;
  species: SpeciesChange[];
}

// ---- Replays

export interface Recorder extends Resource {
  /** The replay up to now. */
  text(): string;
}

export interface Replay extends Resource {
  /** Belongs to the replay. */
  readonly world: World;
  /** Makes the calls up to and including the next step. False at the end. */
  step(): boolean;
  /** Follows it to the end. */
  run(): void;
  /** How the world, the engine or the outcome differ from the recording's. */
  warnings(): string[];
}

// ---- Pictures

export interface RendererOptions {
  /** PNG files by the paths of `pack.images()`. Default: the files that the pack was built from. */
  images?: Files;
}

/** `new ImageData(data, width, height)` shows it. */
export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and alpha. */
  data: Uint8ClampedArray<ArrayBuffer>;
}

export interface Camera {
  map: string;
  /** Of the picture's top-left corner, in pixels from the map's. */
  x: number;
  y: number;
  tileWidth: number;
  tileHeight: number;
}

export interface DrawOptions {
  /** Default: one that follows the player within the edges of the maps. */
  camera?: Camera;
  /** Moves rain and snow. Default: the world's tick, which stands still during requests. */
  clock?: number;
  /** The light of `time`, and the `weather`. Default: true. */
  sky?: boolean;
  /** Where to put the pixels, such as an ImageData's `data`. Default: a new array. */
  into?: Uint8ClampedArray<ArrayBuffer>;
}

export type Figure = ({ sprite: string } | { species: string }) & {
  facing?: Direction;
  frame?: number;
  scale?: number;
};

/** Whatever has no picture gets built-in art. */
export interface Renderer extends Resource {
  /** One frame. `camera` is the one that it used; null if the pack has no map. */
  draw(
    world: World,
    width: number,
    height: number,
    options?: DrawOptions,
  ): Picture & {
    camera: Camera | null;
  };
  /** A camera and a size that show all of a map. */
  wholeMap(map: string): { camera: Camera; width: number; height: number };
  /** One frame of a sprite, on a clear ground. */
  figure(figure: Figure): Picture;
  /** The images that could not be used so far. */
  readonly warnings: { path: string; cause: string }[];
}
