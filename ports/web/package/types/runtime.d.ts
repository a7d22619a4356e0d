/// <reference lib="esnext.disposable" />
// `tallgrass/runtime`: opens packs and steps worlds. Things are known by name, and `null` is none.

export interface LoadOptions {
  /** The WebAssembly module, or its path or `URL`. Default: the file in this package. */
  wasm?: string | { href: string } | ArrayBuffer | ArrayBufferView | CompiledModule;
}

/** A `WebAssembly.Module`, named so that these types need no DOM library. */
export type CompiledModule = object;

/** Starts an instance with memory of its own. One serves any number of packs and worlds. */
export function load(options?: LoadOptions): Promise<Runtime>;

export interface Runtime {
  readonly version: string;
  /** Checks and copies the bytes that `tallgrass build` or `pack.bytes()` gave. */
  openPack(bytes: Bytes): Pack;
  /** `used` is what has not been freed. `reserved` never shrinks. Both are in bytes. */
  memory(): { used: number; reserved: number };
}

export type Bytes = ArrayBuffer | ArrayBufferView;

export type ErrorCode =
  | "memory"
  | "damaged"
  | "version"
  | "other_world"
  | "unknown"
  | "range"
  | "blocked"
  | "busy"
  | "no_request"
  | "freed"
  | "compile"
  | "replay"
  | "refused"
  | "load";

/** A call that throws this has changed nothing. An argument of the wrong type is a `TypeError`. */
export class TallgrassError extends Error {
  constructor(code: ErrorCode, message: string);
  readonly code: ErrorCode;
}

/** Holds WebAssembly memory, which the garbage collector cannot free. */
export interface Resource {
  /** Also frees all that was made from it. Freeing twice is harmless; any other use throws. */
  free(): void;
  [Symbol.dispose](): void;
}

// ---- Packs

export type Kind =
  | "map"
  | "object"
  | "terrain"
  | "variable"
  | "word"
  | "species"
  | "encounters"
  | "sprite"
  | "roamer"
  | "script"
  | "message"
  | "request"
  | "trainer"
  | "language";

export type Direction = "down" | "left" | "right" | "up";
export type Value = number | boolean | string;
export type Properties = Record<string, string>;

/** Tiles count from 0 at the top left. Surface 0 is the ground; a bridge is another. */
export interface Place {
  map: string;
  x: number;
  y: number;
  surface: number;
}
export type PlaceLike = Omit<Place, "surface"> & { surface?: number };

export type Variable =
  | { name: string; type: "number"; initial: number; min: number; max: number }
  | { name: string; type: "flag"; initial: boolean }
  | { name: string; type: "word"; initial: string; words: string[]; closed: boolean };

export interface MapInfo {
  name: string;
  width: number;
  height: number;
  surfaces: number;
  /** For `pack.object`. */
  objects: string[];
  properties: Properties;
}

export interface ObjectInfo {
  /** As its author wrote it; may be "". */
  name: string;
  className: string;
  /** Its top-left tile. */
  at: Place | null;
  width: number;
  height: number;
  sprite: string | null;
  properties: Properties;
}

/** A pack names image files; it does not hold them. Colours are 0xAARRGGBB. */
export interface ImageInfo {
  path: string;
  /** An opaque colour to draw as clear, or 0. */
  transparent: number;
}

export interface Stamp {
  tile: number;
  x: number;
  y: number;
  width: number;
  height: number;
  degrees: number;
}

export interface Layer {
  name: string;
  /** Draw it over actors whose height is less than this. */
  cover: number;
  visible: boolean;
  /** From 0 to 255. */
  opacity: number;
  tint: number;
  offsetX: number;
  offsetY: number;
  /** 256 moves with the map. */
  parallaxX: number;
  parallaxY: number;
  /** The part of the map that `tiles` covers. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** Tiled's global ids with their flip bits, row by row. */
  tiles: Uint32Array;
  stamps: Stamp[];
  image: ImageInfo | null;
  repeatX: boolean;
  repeatY: boolean;
  properties: Properties;
}

export interface Tileset {
  name: string;
  firstTile: number;
  tileCount: number;
  /** Null when each tile has its own. */
  image: ImageInfo | null;
  tileWidth: number;
  tileHeight: number;
  columns: number;
  margin: number;
  spacing: number;
  offsetX: number;
  offsetY: number;
}

export interface Scenery {
  /** 0 for a text map: draw its terrain instead. */
  tileWidth: number;
  tileHeight: number;
  background: number;
  /** From back to front. */
  layers: Layer[];
  tilesets: Tileset[];
}

export interface TilePicture {
  image: ImageInfo;
  x: number;
  y: number;
  width: number;
  height: number;
  offsetX: number;
  offsetY: number;
}

export interface WorldOptions {
  /** Default: 1, as for the command-line tool. */
  seed?: number | bigint;
  /** At once, the player included. Default: all that the pack can need. */
  actors?: number;
  /** In one tick. Default: enough for every actor. */
  events?: number;
}

/** A compiled world. A name that it lacks throws the code "unknown". */
export interface Pack extends Resource {
  /** Differs between any two builds that differ. */
  readonly hash: number;
  /** A copy, for `openPack`. */
  bytes(): Uint8Array<ArrayBuffer>;
  names(kind: Kind): string[];
  has(kind: Kind, name: string): boolean;
  variable(name: string): Variable;
  map(name: string): MapInfo;
  /** By its full name, such as "meadow.wren". */
  object(name: string): ObjectInfo;
  images(): ImageInfo[];
  /** Four rows (down, left, right, up) of four frames; null if the world gives it no picture. */
  spriteSheet(sprite: string): ImageInfo | null;
  scenery(map: string): Scenery;
  /** What a tile of a layer shows at a tick. */
  tilePicture(map: string, tile: number, tick?: number): TilePicture | null;
  /** A new game, with the player on the `start`. */
  createWorld(options?: WorldOptions): World;
}

// ---- Actors

/** Never given out twice in one game. */
export type ActorId = number;
export const PLAYER: ActorId;

export interface Creature {
  species: string;
  /** For an item, its quantity. */
  level: number;
  gender: "none" | "male" | "female";
  rare: boolean;
}

export interface Actor {
  id: ActorId;
  /** What placed it, for `pack.object`. */
  object: string | null;
  sprite: string | null;
  /** Where its motion ends and began; the same when it stands. */
  at: Place;
  from: Place;
  /** In tiles, with a fraction, from the top-left corner of the player's map. */
  x: number;
  y: number;
  /** Of the surface under it, in sixteenths of a tile. It orders drawing. */
  height: number;
  /** How far above its shadow to draw it, in tiles. */
  hop: number;
  facing: Direction;
  motion: "none" | "turn" | "walk" | "run" | "jump" | "slide";
  /** Through the motion, from 0 to 1. */
  progress: number;
  travel: "on_foot" | "cycling" | "surfing";
  riding: "not_riding" | "riding_on_top" | "riding_inside" | "leaping";
  /** The column of its sprite sheet. */
  frame: number;
  buried: boolean;
  sparkles: boolean;
  emote: string | null;
  emoteProgress: number;
  creature: Creature | null;
}

/** Every actor, the player first, read by index and without allocating. See `Actor`. */
export interface ActorView {
  readonly count: number;
  id(index: number): ActorId;
  x(index: number): number;
  y(index: number): number;
  height(index: number): number;
  hop(index: number): number;
  facing(index: number): Direction;
  frame(index: number): number;
  sprite(index: number): string | null;
  species(index: number): string | null;
  /** All of it, as a new object. */
  get(index: number): Actor;
}

// ---- Events and requests

interface Happening<K> {
  kind: K;
  tick: number;
}

interface ActorEvent<K> extends Happening<K> {
  actor: ActorId;
  object: string | null;
  at: Place;
}

interface SourceLine {
  file: string;
  line: number;
}

export type DespawnReason =
  | "left_behind"
  | "hidden"
  | "battle"
  | "out_of_range"
  | "replaced"
  | "evicted"
  | "repelled"
  | "town"
  | "fled"
  | "vanished"
  | "carried";

/** The last four kinds announce a request: see `world.request`. */
export type WorldEvent =
  | (ActorEvent<"step"> & { height: number })
  | (ActorEvent<"bump"> & { direction: Direction })
  | ActorEvent<"jump" | "warp" | "cross" | "touch" | "use" | "load" | "reveal" | "hop">
  | (ActorEvent<"spawn"> & { creature: Creature | null })
  | (ActorEvent<"despawn"> & { creature: Creature | null; reason: DespawnReason })
  | (ActorEvent<"emote"> & { name: string })
  | (ActorEvent<"blocked"> & SourceLine)
  | (Happening<"full"> & {
      capacity: "actors" | "events" | "ground" | "scripts";
      object: string | null;
    })
  | (Happening<"miss"> & { method: string; at: Place })
  | (Happening<"rustle"> & { patch: "none" | "plain" | "vigorous" | "rare"; at: Place })
  | (Happening<"expire"> & { variable: string })
  | (Happening<"error"> & SourceLine)
  | (Happening<"snippet"> & SourceLine & { name: string })
  | Happening<"say" | "ask" | "request" | "battle">;

export type Outcome = "won" | "lost" | "caught" | "fled";
export type Origin = "table" | "roamer" | "hotspot" | "outbreak" | "radar";

interface Asking<K> {
  kind: K;
  actor: ActorId | null;
  /** Who speaks, for `pack.object`. */
  object: string | null;
}

interface Speech<K> extends Asking<K> {
  /** In the world's language, with its arguments filled in. */
  text: string;
  key: string;
}

export interface Trainer {
  name: string;
  object: string | null;
  /** What they say on losing, and on winning. */
  defeat: string | null;
  victory: string | null;
  facility: string | null;
  tutorial: boolean;
}

export interface Battle extends Asking<"battle"> {
  /** A battle has one or two of either, and none of the other. */
  creatures: Creature[];
  trainers: Trainer[];
  double: boolean;
  /** Of a wild battle: "step", "script", "visible", or a method such as "old_rod". */
  source: string | null;
  origin: Origin | null;
  roamer: string | null;
}

/** What only the host can do. The world stands still until `world.reply`. */
export type WorldRequest =
  | Speech<"say">
  | (Speech<"ask"> & { choices: string[] })
  | (Asking<"request"> & {
      name: string;
      arguments: Record<string, Value>;
      /** The answers that it takes. */
      lowest: number;
      highest: number;
    })
  | Battle;

// ---- Worlds

export interface Buttons {
  direction?: Direction | null | undefined;
  /** For one tick a press, not while the button is held. */
  action?: boolean;
  run?: boolean;
  /** Turn on the spot. */
  turn?: boolean;
}

export interface Ground {
  terrain: string;
  zone: string | null;
  height: number;
  traits: ("solid" | "water" | "slide" | "ledge" | "rustle" | "deck" | "warp" | "level")[];
  /** The directions of travel allowed. */
  enter: Direction[];
  leave: Direction[];
  orientation: "floor" | "ceiling" | "wall_north" | "wall_south" | "wall_west" | "wall_east";
}

/** A lift, a boulder, a gate or the like, as it looks in this tick. */
export interface Feature {
  object: string | null;
  kind: "cell" | "region" | "carrier" | "piece" | "plane" | "host";
  look: string | null;
  sprite: string | null;
  terrain: string | null;
  /** In tiles, with a fraction, from the corner of its map. */
  x: number;
  y: number;
  columns: number;
  rows: number;
  height: number;
  surface: number;
  /** In 256ths. Its look gives it a meaning. */
  pose: number;
  reach: number;
  /** From 0 to 1, as it fades in. */
  presence: number;
  moving: boolean;
  directions: Direction[];
}

/** Something that did not come back as it was saved. */
export interface LoadChange {
  change: "dropped" | "reset" | "moved";
  /** "variable", "map", "character" or the like. */
  what: string;
  name: string;
  message: string;
}

/** Names a table by what it is for. */
export interface TableName {
  encounters: string;
  /** Default: the usual one there. */
  method?: string;
}

export interface Meeting {
  creatures: Creature[];
  origin: Origin;
  roamer: string | null;
}

/** For a game that moves its own player. After a meeting, fight, and then call `end`. */
export interface Encounters {
  enter(encounters: string, options?: { warped?: boolean }): void;
  /** Runs the step rule for one step on that ground. A null method is plain floor. */
  step(ground: { encounters: string; method?: string | null }): Meeting | null;
  /** Tries another method there, such as "old_rod". */
  try(ground: { encounters: string; method?: string | null }, method: string): Meeting | null;
  end(outcome: Outcome): void;
  /** Draws a creature or loot outright. Null for a "nothing" row. */
  draw(table: TableName): Creature | null;
}

export interface World extends Resource {
  readonly pack: Pack;
  /** Advances a sixtieth of a second. While a request is pending, no time passes. */
  step(input?: Direction | "action" | Buttons | null): void;
  readonly tick: number;
  /** Whether the next step heeds input. */
  readonly hasControl: boolean;
  /** What happened in the last step, as new objects. */
  events(): WorldEvent[];
  request(): WorldRequest | null;
  /** Nothing for "say", a choice's index for "ask", an outcome for "battle". */
  reply(answer?: number | boolean | Outcome): void;

  /** A word that the world never mentions reads as "". */
  get(variable: string): Value;
  set(variable: string, value: Value): void;
  warp(to: PlaceLike, facing?: Direction): void;
  /** Uses a rod or the like where the player stands. A battle or a "miss" follows. */
  useMethod(method: string): void;
  startScript(script: string): void;
  /** Picks the translation nearest to a name such as "pt-BR", or else the original and null. */
  useLanguage(language: string | null): string | null;
  /** Has each script and snippet reported as it begins. */
  trace(on: boolean): void;
  readonly encounters: Encounters;

  /** Null in a world without a start, until `warp`. */
  player(): Actor | null;
  /** Null once it is gone. */
  actor(id: ActorId): Actor | null;
  actors(): Actor[];
  /** The actors as they are now. Each call refills and returns the same view. */
  view(): ActorView;
  /** The player's map, then those that adjoin it, with their corners in tiles. */
  maps(): { map: string; x: number; y: number }[];
  features(map: string): Feature[];
  /** Null off the map, and where the tile has no such surface. */
  groundAt(place: PlaceLike): Ground | null;
  /** Where a step would end, over ledges and joins too. Actors are not counted. */
  nextPlace(from: PlaceLike, direction: Direction): Place | null;
  actorAt(place: PlaceLike): ActorId | null;

  /** A digest of the state as 16 hex digits, the same on every platform. */
  hash(): string;
  /** The whole state, at any moment. It fits only the same pack and capacities. */
  snapshot(): Uint8Array<ArrayBuffer>;
  restore(snapshot: Bytes): void;
  /** Opens in later releases and after edits. Throws "busy" unless the player has control. */
  save(): Uint8Array<ArrayBuffer>;
  load(save: Bytes): LoadChange[];
}

export {};
