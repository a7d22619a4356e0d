/** @import * as api from "../../types/runtime.js" */
/** @import { World } from "./world.js" */
import { checkOptions, shown } from "./errors.js";
import { creatureOf, creaturesOf } from "./names.js";

/** @typedef {Parameters<api.Encounters["step"]>[0]} Ground */

/** @implements {api.Encounters} */
export class Encounters {
  #world;

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** A `tg_table` argument. @param {api.TableName} table */
  #find({ encounters, method }) {
    const { heap, pack } = this.#world;
    const found = heap.structs.tg_table.argument;
    const result = heap.scope(() =>
      heap.c.tg_table_find(
        pack.pointer,
        heap.putText("encounters", encounters),
        heap.putOptionalText("method", method),
        found,
      ),
    );
    heap.check(
      result,
      `find ${method ? `the table ${shown(method)}` : "a table"} of ${shown(encounters)}`,
    );
    return found;
  }

  /** Unlike a table to draw from, ground need not have one. @param {Ground} ground */
  #ground({ encounters, method }) {
    const { heap, pack } = this.#world;
    if (method === undefined) return this.#find({ encounters });
    return heap.structs.tg_table.of({
      encounters: pack.lexicon.encounters.id(encounters),
      method: method === null ? 0 : pack.lexicon.word.id(method),
    });
  }

  /** @param {number} met @returns {api.Meeting | null} */
  #meeting(met) {
    if (!met) return null;
    const { heap, pack } = this.#world;
    const meeting = heap.structs.tg_meeting.read();
    return {
      creatures: creaturesOf(pack.lexicon, meeting),
      origin: heap.enums.tg_origin.names[meeting.origin],
      roamer: pack.lexicon.roamer.nameOrNull(meeting.roamer),
    };
  }

  /** @param {string} encounters @param {{warped?: boolean}} options */
  enter(encounters, options = {}) {
    checkOptions(options, ["warped"]);
    const { heap, pack, pointer } = this.#world;
    const id = pack.lexicon.encounters.id(encounters);
    heap.check(
      heap.c.tg_encounter_enter(pointer, id, options.warped ? 1 : 0),
      `enter ${shown(encounters)}`,
    );
  }

  /** @param {Ground} ground */
  step(ground) {
    const { heap, pointer } = this.#world;
    return this.#meeting(
      heap.c.tg_encounter_step(pointer, this.#ground(ground), heap.structs.tg_meeting.result),
    );
  }

  /** @param {Ground} ground @param {string} method */
  try(ground, method) {
    const { heap, pack, pointer } = this.#world;
    const word = pack.lexicon.word.id(method);
    return this.#meeting(
      heap.c.tg_encounter_try(pointer, this.#ground(ground), word, heap.structs.tg_meeting.result),
    );
  }

  /** @param {api.Outcome} outcome */
  end(outcome) {
    const { heap, pointer } = this.#world;
    heap.check(
      heap.c.tg_encounter_end(pointer, heap.enums.tg_outcome.value(outcome, "the outcome")),
      "end the battle",
    );
  }

  /** @param {api.TableName} table */
  draw(table) {
    const { heap, pack, pointer } = this.#world;
    return creatureOf(
      pack.lexicon,
      heap.structs.tg_creature.from(heap.c.tg_table_draw, pointer, this.#find(table)),
    );
  }
}
