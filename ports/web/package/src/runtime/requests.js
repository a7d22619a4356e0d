// The pending request, with everything that the host needs to answer it.
/** @import * as api from "../../types/runtime.js" */
/** @import { Fields } from "./layout.js" */
/** @import { World } from "./world.js" */
import { actorIdOrNull, creaturesOf, valueOf } from "./names.js";

/** @param {World} world @param {number} message */
function filledIn(world, message) {
  const { heap } = world;
  return heap.scope(() => {
    const size = heap.c.tg_fill_in(world.pointer, message, 0, heap.out, 1) + 1;
    const text = heap.temporary(size);
    heap.c.tg_fill_in(world.pointer, message, 0, text, size);
    return heap.text(text);
  });
}

/** @param {World} world */
function choicesOf(world) {
  const choices = [];
  for (let message; (message = world.heap.c.tg_choice_message(world.pointer, choices.length));)
    choices.push(filledIn(world, message));
  return choices;
}

/** @param {World} world */
function argumentsOf(world) {
  const { c, structs, enums } = world.heap;
  const entries = [];
  while (c.tg_request_argument(world.pointer, entries.length, structs.tg_argument.result)) {
    const { name, type, value } = structs.tg_argument.read();
    const isMessage = enums.tg_variable_type.names[type] === "message";
    entries.push([
      name,
      isMessage ? filledIn(world, value) : valueOf(world.pack.lexicon, type, value),
    ]);
  }
  return Object.fromEntries(entries);
}

/** @param {World} world @param {number} id @returns {api.Trainer} */
function trainerOf(world, id) {
  const { c, structs } = world.heap;
  const names = world.pack.lexicon;
  const info = structs.tg_trainer_info.from(c.tg_trainer_get_info, world.pack.pointer, id);
  return {
    name: names.trainer.name(id),
    object: names.object.nameOrNull(info.object),
    defeat: info.defeat ? filledIn(world, info.defeat) : null,
    victory: info.victory ? filledIn(world, info.victory) : null,
    facility: names.word.nameOrNull(info.facility),
    tutorial: info.tutorial,
  };
}

/** @param {World} world @param {Fields} request */
function battleOf(world, request) {
  const { heap } = world;
  const names = world.pack.lexicon;
  const trainers = [request.trainer, request.secondTrainer]
    .filter(Boolean)
    .map((id) => trainerOf(world, id));
  if (trainers.length > 0)
    return {
      creatures: [],
      trainers,
      double: request.isDouble !== 0,
      source: null,
      origin: null,
      roamer: null,
    };
  const creatures = creaturesOf(names, request);
  const source = heap.enums.tg_battle_source.names[request.source];
  const origin = heap.enums.tg_origin.names[heap.c.tg_battle_origin(world.pointer, heap.out)];
  return {
    creatures,
    trainers,
    double: creatures.length > 1,
    source:
      source === "method" ? heap.text(heap.c.tg_text(world.pack.pointer, request.text)) : source,
    origin,
    roamer: names.roamer.nameOrNull(heap.word()),
  };
}

/** @param {World} world @returns {api.WorldRequest | null} */
export function requestOf(world) {
  const { c, structs, enums } = world.heap;
  const pending = c.tg_pending(world.pointer);
  if (!pending) return null;
  const names = world.pack.lexicon;
  const request = structs.tg_request.read(pending);
  const kind = enums.tg_event_kind.names[request.kind];
  const asking = {
    kind,
    actor: actorIdOrNull(request.actor),
    object: names.object.nameOrNull(request.object),
  };
  if (kind === "battle") return { ...asking, ...battleOf(world, request) };
  if (kind === "request") {
    const { name, lowest, highest } = request;
    return {
      ...asking,
      name: names.request.name(name),
      arguments: argumentsOf(world),
      lowest,
      highest,
    };
  }
  const speech = {
    ...asking,
    text: filledIn(world, request.message),
    key: names.message.name(request.message),
  };
  return kind === "ask" ? { ...speech, choices: choicesOf(world) } : speech;
}
