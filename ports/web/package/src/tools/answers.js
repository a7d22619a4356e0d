// The questions about a pack's tables, with their answers copied out as plain data.
/** @import * as api from "../../types/index.js" */
/** @import { Fields } from "../runtime/layout.js" */
/** @import { Heap } from "../runtime/heap.js" */
/** @import { Pack } from "../runtime/pack.js" */
import {
  allocated,
  checkOptions,
  integer,
  outOfMemory,
  shown,
  TallgrassError,
} from "../runtime/errors.js";
import { times } from "../runtime/layout.js";
import { own } from "../runtime/resource.js";
import { World } from "../runtime/world.js";

const QUESTION = ["map", "table", "set", "world"];

/** @param {Fields} listed A `tg_listed_table`. */
function tableOf({ id, info: { hasRate, rate, ...info } }) {
  return /** @type {api.Table} */ ({ id, ...info, rate: hasRate ? rate : null });
}

/** @param {Heap} heap @param {number} listed */
const listedAt = (heap, listed) => tableOf(heap.structs.tg_listed_table.read(listed));

/** @param {Pack} pack @param {number} id */
export function tableById(pack, id) {
  const { c, structs } = pack.heap;
  return tableOf({ id, info: structs.tg_table_info.from(c.tg_table_get_info, pack.pointer, id) });
}

/** @param {Pack} pack @param {unknown} id */
const tableId = (pack, id) =>
  integer("a table's id", id, 1, pack.heap.c.tg_table_count(pack.pointer));

/** A `tg_answers`, and the world of its own that holds its variables. */
class Answers {
  /** @param {Pack} pack @param {World} world @param {number} pointer */
  constructor(pack, world, pointer) {
    this.pack = pack;
    this.world = world;
    this.pointer = pointer;
  }

  /** @template T @param {Pack} pack @param {api.Question} question @param {(answers: Answers) => T} work */
  static during(pack, question, work) {
    const { heap } = pack;
    const running = question.world && own(heap, World, "world", question.world);
    const world = running ? World.start(pack, running.options) : pack.createWorld();
    let pointer = 0;
    try {
      if (running) world.restore(running.snapshot());
      const set = Object.entries(question.set ?? {});
      for (const [variable, value] of set) world.set(variable, value);
      return heap.scope(() => {
        const asked = heap.structs.tg_question.of({
          map: heap.putOptionalText("map", question.map),
          table: heap.putOptionalText("table", question.table),
          held: heap.putTexts(
            "set",
            set.map(([variable]) => variable),
          ),
        });
        pointer = allocated(heap.c.tg_answers_new(world.pointer, asked));
        return work(new Answers(pack, world, pointer));
      });
    } finally {
      heap.c.tg_answers_free(pointer);
      world.free();
    }
  }

  checkNotRefused() {
    const refused = this.pack.heap.c.tg_answers_refused(this.pointer);
    if (!refused) return;
    const { name, map } = tableById(this.pack, refused);
    throw new TallgrassError(
      "refused",
      `a draw from ${name} of ${map} can fall in too many ways for exact odds; narrow its levels, or roll them once`,
    );
  }

  /** Reads an answer, or throws why there is none. @param {string} struct @param {number} answer */
  read(struct, answer) {
    if (!answer) {
      this.checkNotRefused();
      throw outOfMemory();
    }
    const fields = this.pack.heap.structs[struct].read(answer);
    const { noun, name, nearest } = fields.unknown ?? {};
    if (!noun) return fields;
    throw new TallgrassError(
      "unknown",
      `found no ${noun} ${shown(name)}${nearest && `; did you mean ${shown(nearest)}?`}`,
    );
  }

  tables() {
    const { c, structs } = this.pack.heap;
    const { tables, count } = this.read("tg_listing", c.tg_list_tables(this.pointer));
    return structs.tg_listed_table.list(tables, count).map(tableOf);
  }
}

/** @param {Pack} pack @param {api.Question} question */
export function tablesOf(pack, question) {
  checkOptions(question, QUESTION);
  return Answers.during(pack, question, (answers) => answers.tables());
}

/** @param {Pack} pack @param {number} table */
export function rowsOf(pack, table) {
  const { c, structs } = pack.heap;
  const names = pack.lexicon;
  return times(tableById(pack, tableId(pack, table)).rowCount, (index) => {
    const row = structs.tg_row_info.from(c.tg_row_get_info, pack.pointer, table, index);
    return /** @type {api.Row} */ ({
      ...row,
      species: names.species.nameOrNull(row.species),
      nested: names.encounters.nameOrNull(row.nested),
    });
  });
}

/** @param {Pack} pack @param {Fields} odds A `tg_species_odds`. @param {boolean} counted @returns {api.SpeciesOdds} */
const speciesOddsOf = (pack, odds, counted) => ({
  species: pack.lexicon.species.name(odds.species),
  chance: odds.chance,
  minLevel: odds.minLevel,
  maxLevel: odds.maxLevel,
  levels: /** @type {api.SpeciesOdds["levels"]} */ (
    pack.heap.structs.tg_level_odds.list(odds.levels, odds.levelCount)
  ),
  steps: counted ? odds.steps : NaN,
  steps90: counted ? odds.steps90 : NaN,
});

/** @param {Pack} pack @param {api.OddsQuestion} question @returns {api.Odds} */
export function oddsOf(pack, question) {
  checkOptions(question, [...QUESTION, "id", "levels", "steps"]);
  const { c, structs, enums } = pack.heap;
  const { id, levels = false, steps = true } = question;
  const details =
    (levels ? enums.tg_odds_detail.value("levels") : 0) |
    (steps ? enums.tg_odds_detail.value("steps") : 0);
  return Answers.during(pack, question, (answers) => {
    const odds = allocated(c.tg_answers_odds(answers.pointer));
    const asked = id === undefined ? answers.tables() : [tableById(pack, tableId(pack, id))];
    const tables = asked.map((table) => {
      const { species, speciesCount, ...rest } = answers.read(
        "tg_table_odds",
        c.tg_odds_of(odds, table.id, details),
      );
      return /** @type {api.TableOdds} */ ({
        table,
        species: structs.tg_species_odds
          .list(species, speciesCount)
          .map((one) => speciesOddsOf(pack, one, steps)),
        ...rest,
        ...(!steps && { steps: NaN, steps90: NaN }),
      });
    });
    const assumed = times(pack.lexicon.variable.count, (index) => {
      const how = c.tg_odds_dependence(odds, index + 1);
      if (!how) return [];
      const variable = pack.lexicon.variable.name(index + 1);
      return { variable, value: answers.world.get(variable), by: enums.tg_dependence.flags(how) };
    });
    return {
      tables,
      assumed: assumed.flat(),
      omitted: enums.tg_omission.flags(c.tg_odds_omissions(odds)),
    };
  });
}

/** @param {Pack} pack @param {string} species @param {api.Question} question @returns {api.Habitats} */
export function habitatsOf(pack, species, question) {
  checkOptions(question, QUESTION);
  const { heap } = pack;
  return Answers.during(pack, question, (answers) => {
    const found = answers.read(
      "tg_habitats",
      heap.c.tg_where(answers.pointer, heap.putText("the species", species)),
    );
    return {
      species: pack.lexicon.species.name(found.species),
      places: heap.structs.tg_habitat
        .list(found.places, found.count)
        .map(({ table, odds, when, supposing }) => {
          const { chance, minLevel, maxLevel, steps, steps90 } = odds;
          return {
            table: listedAt(heap, table),
            chance,
            minLevel,
            maxLevel,
            steps,
            steps90,
            when,
            supposing,
          };
        }),
      roams: found.roams || null,
    };
  });
}

/** @param {Heap} heap @param {Fields} change A `tg_table_change`. @returns {api.TableChange} */
function changeOf(heap, change) {
  /** @type {(table: number, when: string, steps: number) => api.TableSide | null} */
  const side = (table, when, steps) =>
    table ? { table: listedAt(heap, table), when, steps } : null;
  return {
    before: side(change.before, change.whenBefore, change.stepsBefore),
    after: side(change.after, change.whenAfter, change.stepsAfter),
    stepsDiffer: change.stepsDiffer,
    supposing: change.supposing,
    species: heap.structs.tg_species_change.list(change.species, change.speciesCount).map(
      (one) =>
        /** @type {api.SpeciesChange} */ ({
          ...one,
          before: one.before.chance > 0 ? one.before : null,
          after: one.after.chance > 0 ? one.after : null,
        }),
    ),
  };
}

/** @param {Pack} before @param {Pack} after @param {Omit<api.Question, "world">} question */
export function changesOf(before, after, question) {
  checkOptions(question, ["map", "table", "set"]);
  const { heap } = after;
  return Answers.during(before, question, (old) =>
    Answers.during(after, question, (edited) => {
      const answer = heap.c.tg_diff(old.pointer, edited.pointer);
      old.checkNotRefused();
      const { tables, count } = edited.read("tg_changes", answer);
      return heap.structs.tg_table_change
        .list(tables, count)
        .map((change) => changeOf(heap, change));
    }),
  );
}
