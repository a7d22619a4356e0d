/** @import * as api from "../../types/runtime.js" */
/** @import { Fields } from "./layout.js" */
/** @import { Pack } from "./pack.js" */
import { ActorView, describeActor } from "./actors.js";
import { Encounters } from "./encounters.js";
import { bytesOf, checkOptions, integer, shown, TallgrassError, wrongType } from "./errors.js";
import { eventsOf } from "./events.js";
import { times } from "./layout.js";
import { actorIdOrNull, actorOf, placeOf, PLAYER, putPlace, valueOf } from "./names.js";
import { requestOf } from "./requests.js";
import { Resource } from "./resource.js";
import { featuresOf, groundOf, mapsOf } from "./terrain.js";

const SENTENCE_SIZE = 512;
const BUTTONS = ["direction", "action", "run", "turn"];

/** @param {api.Variable} variable */
function valuesOf(variable) {
  if (variable.type === "number") return `an integer from ${variable.min} to ${variable.max}`;
  return variable.type === "flag" ? "true or false" : variable.words.join(", ");
}

/** @implements {api.World} */
export class World extends Resource {
  #memory;
  #view;
  #step;

  /**
   * @param {Pack} pack @param {Fields} options A `tg_world_opts`. @param {Fields} memory A `tg_memory`.
   * @param {number} pointer @param {() => void} release
   */
  constructor(pack, options, memory, pointer, release) {
    super(pack.heap, "world", pointer, pack, () => {
      this.#view.release();
      release();
    });
    this.pack = pack;
    this.options = options;
    this.encounters = new Encounters(this);
    this.#memory = memory;
    this.#view = new ActorView(this);
    this.#step = pack.heap.c.tg_step;
  }

  /** @param {Pack} pack @param {Fields} options A `tg_world_opts`. */
  static start(pack, options) {
    const { heap } = pack;
    const { c, structs } = heap;
    const opts = structs.tg_world_opts.of(options);
    const memory = structs.tg_memory.from(c.tg_world_needs, pack.pointer, opts);
    const release = heap.keep(() => {
      memory.state = heap.temporary(memory.stateSize);
      memory.scratch = heap.temporary(memory.scratchSize);
      heap.check(
        c.tg_world_init(pack.pointer, opts, structs.tg_memory.of(memory), heap.out),
        "make a world",
      );
    });
    return new World(pack, options, memory, heap.word(), release);
  }

  /** @param {api.Direction | "action" | api.Buttons | null} [input] */
  step(input) {
    this.#step(this.pointer, input === undefined || input === null ? 0 : this.#bits(input));
  }

  /** @param {api.Direction | "action" | api.Buttons} input */
  #bits(input) {
    const { tg_input: buttons, tg_direction: directions } = this.heap.enums;
    if (typeof input !== "object") return buttons.value(input, "the input");
    checkOptions(input, BUTTONS);
    return (
      (input.direction ? 1 << directions.value(input.direction, "the direction") : 0) |
      (input.action ? buttons.value("action") : 0) |
      (input.run ? buttons.value("run") : 0) |
      (input.turn ? buttons.value("turn") : 0)
    );
  }

  get tick() {
    return this.heap.c.tg_tick(this.pointer) >>> 0;
  }

  get hasControl() {
    return this.heap.c.tg_has_control(this.pointer) !== 0;
  }

  events() {
    return eventsOf(this);
  }

  request() {
    return requestOf(this);
  }

  /** @param {number | boolean | api.Outcome} [answer] */
  reply(answer) {
    const { heap } = this;
    const kind = this.request()?.kind;
    let number = 0;
    if (kind === "battle") number = heap.enums.tg_outcome.value(answer, "the reply to a battle");
    else if (kind === "ask") number = integer("the index of a choice", answer);
    else if (kind === "request")
      number = typeof answer === "boolean" ? Number(answer) : integer("the reply", answer ?? 0);
    heap.check(
      heap.c.tg_reply(this.pointer, number),
      answer === undefined ? "reply" : `reply ${shown(answer)}`,
    );
  }

  /** @param {string} variable */
  get(variable) {
    const { pointer, pack } = this;
    const id = pack.lexicon.variable.id(variable);
    return valueOf(pack.lexicon, pack.variableInfo(id).type, this.heap.c.tg_get(pointer, id));
  }

  /** @param {string} variable @param {api.Value} value */
  set(variable, value) {
    const { heap, pointer } = this;
    if (!["number", "boolean", "string"].includes(typeof value))
      throw wrongType("a variable's value", "a number, a boolean or a string", value);
    const result = heap.scope(() =>
      heap.c.tg_set_text(
        pointer,
        heap.putText("a variable's name", variable),
        heap.putText("the value", String(value)),
      ),
    );
    if (result === 0) return;
    const values = valuesOf(this.pack.variable(variable));
    throw new TallgrassError("range", `${variable} cannot be ${shown(value)}; it takes ${values}`);
  }

  /** @param {api.PlaceLike} to @param {api.Direction} facing */
  warp(to, facing = "down") {
    const { c, enums } = this.heap;
    const result = c.tg_warp(
      this.pointer,
      putPlace(this.pack.lexicon, to),
      enums.tg_direction.value(facing, "facing"),
    );
    this.heap.check(result, `warp to ${to.map} ${to.x},${to.y}`);
  }

  /** @param {string} method */
  useMethod(method) {
    this.heap.check(
      this.heap.c.tg_use_method(this.pointer, this.pack.lexicon.word.id(method)),
      `use ${method}`,
    );
  }

  /** @param {string} script */
  startScript(script) {
    this.heap.check(
      this.heap.c.tg_start_script(this.pointer, this.pack.lexicon.script.id(script)),
      `start ${script}`,
    );
  }

  /** @param {string | null} language */
  useLanguage(language) {
    const { heap, pack, pointer } = this;
    const id = heap.scope(() =>
      heap.c.tg_find_language(pack.pointer, heap.putOptionalText("the language", language)),
    );
    heap.c.tg_use_language(pointer, id);
    return pack.lexicon.language.nameOrNull(id);
  }

  /** @param {boolean} on */
  trace(on) {
    this.heap.c.tg_trace(this.pointer, on ? 1 : 0);
  }

  player() {
    return this.actor(PLAYER);
  }

  /** @param {api.ActorId} id */
  actor(id) {
    const { c, structs } = this.heap;
    const gone = c.tg_view_actor(
      this.pointer,
      structs.tg_actor.of(actorOf(id)),
      structs.tg_actor_view.result,
    );
    return gone ? null : describeActor(this, structs.tg_actor_view.read());
  }

  actors() {
    const view = this.view();
    return times(view.count, (index) => view.get(index));
  }

  view() {
    this.#view.refill();
    return this.#view;
  }

  maps() {
    return mapsOf(this);
  }

  /** @param {string} map */
  features(map) {
    return featuresOf(this, map);
  }

  /** @param {api.PlaceLike} place */
  groundAt(place) {
    return groundOf(this, place);
  }

  /** @param {api.PlaceLike} from @param {api.Direction} direction */
  nextPlace(from, direction) {
    const { c, structs, enums } = this.heap;
    const names = this.pack.lexicon;
    const way = enums.tg_direction.value(direction, "the direction");
    const open = c.tg_next_place(this.pointer, putPlace(names, from), way, structs.tg_place.result);
    return open ? placeOf(names, structs.tg_place.read()) : null;
  }

  /** @param {api.PlaceLike} place */
  actorAt(place) {
    const { c, structs } = this.heap;
    return actorIdOrNull(
      structs.tg_actor.from(c.tg_actor_at, this.pointer, putPlace(this.pack.lexicon, place)),
    );
  }

  hash() {
    return BigInt.asUintN(64, this.heap.c.tg_hash(this.pointer)).toString(16).padStart(16, "0");
  }

  snapshot() {
    this.checkAlive();
    return this.heap.copy(this.#memory.state, this.#memory.stateSize);
  }

  /** @param {api.Bytes} snapshot */
  restore(snapshot) {
    const { heap, pointer } = this;
    const bytes = bytesOf("a snapshot", snapshot);
    heap.check(
      heap.scope(() => heap.c.tg_restore(pointer, heap.putBytes(bytes), bytes.length)),
      "restore this snapshot",
    );
  }

  save() {
    const { heap, pointer } = this;
    return heap.scope(() => {
      const limit = heap.c.tg_save_limit(pointer);
      const buffer = heap.temporary(limit);
      heap.check(heap.c.tg_save(pointer, buffer, limit, heap.out), "save");
      return heap.copy(buffer, heap.word());
    });
  }

  /** @param {api.Bytes} save */
  load(save) {
    const { heap, pointer } = this;
    const bytes = bytesOf("a save", save);
    /** @type {api.LoadChange[]} */
    const changes = [];
    heap.scope(() => {
      const at = heap.putBytes(bytes),
        sentence = heap.temporary(SENTENCE_SIZE);
      const fault = heap.structs.tg_fault.result;
      const host = heap.host({
        note(change, what, name) {
          heap.c.tg_describe_load_change(sentence, SENTENCE_SIZE, change, what, name);
          changes.push({
            change: heap.enums.tg_load_change.names[change],
            what: heap.text(what),
            name: heap.text(name),
            message: heap.text(sentence),
          });
        },
      });
      const result = heap.c.tg_web_load(pointer, at, bytes.length, host, fault);
      heap.dropHost(host);
      heap.check(result, "load this save", fault);
    });
    return changes;
  }
}
