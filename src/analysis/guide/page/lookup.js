// The guide's data, and ways to look things up in it. No figure is worked out here.
/* exported data, places, species, chosen, findings, holdsNow, conditionsOf, outcomeNow, search */
"use strict";

/**
 * @typedef {[species: number, percent: number, minLevel: number, maxLevel: number,
 *   steps: number, steps90: number]} Row Steps are 0 where they are not known.
 * @typedef {{rows: Row[], method: number, stepped: boolean, steps: number, nothing: number,
 *   hidden: number}} Table
 * @typedef {{name: string, choices: string[], start: number}} Switch
 * @typedef {{name: string, place: number, pictures: number[], switches: number[],
 *   outcomes: number[][]}} Area `outcomes` has the tables in force under each setting of its
 *   switches, of which the first changes fastest.
 * @typedef {{title: string, fixed: string[], switches: Switch[], areas: Area[], places: string[],
 *   pictures: string[], species: {name: string, picture?: string}[], methods: string[],
 *   tables: Table[]}} Data
 * @typedef {{kind: "place" | "species", name: string, key: string, address: string,
 *   picture?: string, areas: Area[], related: Set<Entry>}} Entry
 * @typedef {{area: Area, table: Table, row: Row, settings: Set<number>}} Finding
 */

/** @type {Data} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
/** The present choice of each switch. */
const chosen = data.switches.map((it) => it.start);

/** Without case, accents, spaces or punctuation. @type {(text: string) => string} */
const searchKey = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{P}\s]/gu, "") || text.trim();

/** @type {(kind: Entry["kind"], things: Data["species"]) => Entry[]} */
function entriesOf(kind, things) {
  /** @type {Set<string>} */
  const taken = new Set();
  return things.map(({ name, picture }) => {
    let address = `#${kind}/${encodeURIComponent(name).replace(/'/g, "%27")}`;
    while (taken.has(address)) address += "+";
    taken.add(address);
    return { kind, name, picture, address, key: searchKey(name), areas: [], related: new Set() };
  });
}

const places = entriesOf("place", data.places.map((name) => ({ name })));
const species = entriesOf("species", data.species);

for (const area of data.areas) {
  const place = places[area.place];
  place.areas.push(area);
  place.picture ??= data.pictures[area.pictures[0]];
  const tables = [...new Set(area.outcomes.flat())];
  for (const id of new Set(tables.flatMap((table) => data.tables[table].rows.map((row) => row[0])))) {
    species[id].areas.push(area);
    species[id].related.add(place);
    place.related.add(species[id]);
  }
}

/** @type {(area: Area) => number} */
const settingOf = (area) =>
  area.switches.reduceRight((sum, id) => sum * data.switches[id].choices.length + chosen[id], 0);

/** @type {(area: Area) => number[]} */
const outcomeNow = (area) => area.outcomes[settingOf(area)];

/** @type {(finding: Finding) => boolean} */
const holdsNow = (finding) => finding.settings.has(settingOf(finding.area));

/**
 * Each different way in which an area has a species, with the settings under which it does.
 * @type {(area: Area, wanted: Entry) => Finding[]}
 */
function findings(area, wanted) {
  /** @type {Map<string, Finding>} */
  const found = new Map();
  area.outcomes.forEach((tables, setting) => {
    for (const table of tables.map((id) => data.tables[id])) {
      const row = table.rows.find((it) => species[it[0]] === wanted);
      if (!row) continue;
      const key = `${table.method} ${row}`;
      const finding = found.get(key) ?? { area, table, row, settings: new Set() };
      found.set(key, finding);
      finding.settings.add(setting);
    }
  });
  return [...found.values()];
}

/** @type {(of: Switch, choices: number[]) => string} */
function choicesText(of, choices) {
  const others = of.choices.filter((_, i) => !choices.includes(i));
  const text =
    others.length === 1 && choices.length > 2
      ? `not ${others[0]}`
      : choices.map((i) => of.choices[i]).join(" or ");
  // "Night" speaks for itself; "2" and "Yes" do not.
  return /\d|\b(Yes|No|None|Other)\b/.test(text) ? `${of.name}: ${text}` : text;
}

/**
 * Puts some settings of an area into few words, such as "Night, Rain"; "" if they are all.
 * @type {(area: Area, settings: Set<number>) => string}
 */
function conditionsOf(area, settings) {
  const switches = area.switches.map((id) => data.switches[id]);
  let groups = [...settings]
    .sort((a, b) => a - b)
    .map((setting) =>
      switches.map(({ choices }) => {
        const choice = setting % choices.length;
        setting = Math.floor(setting / choices.length);
        return [choice];
      }),
    );
  // Groups that differ in one switch alone become one.
  switches.forEach((_, position) => {
    /** @type {Map<string, number[][]>} */
    const merged = new Map();
    for (const group of groups) {
      const key = group.filter((_, i) => i !== position).join(" ");
      const known = merged.get(key);
      if (known) known[position].push(...group[position]);
      else merged.set(key, group);
    }
    groups = [...merged.values()];
  });
  /** @type {(choices: number[], i: number) => string[]} */
  const words = (choices, i) =>
    choices.length < switches[i].choices.length ? [choicesText(switches[i], choices)] : [];
  return groups.map((group) => group.flatMap(words).join(", ")).join("; ");
}

/**
 * The entries that have every word, those that begin with them first.
 * @type {(entries: Entry[], typed: string) => Entry[]}
 */
function search(entries, typed) {
  const whole = searchKey(typed);
  const words = typed.split(/\s+/).map(searchKey);
  /** @type {(entry: Entry) => number} */
  const rank = ({ key }) => Number(key === whole) + Number(key.startsWith(whole));
  return entries
    .filter(({ key }) => key.includes(whole) || words.every((word) => key.includes(word)))
    .sort((a, b) => rank(b) - rank(a));
}
