// Draws the guide's pages. Names only ever become text nodes and attribute values.
"use strict";

/** @typedef {Node | string | false | undefined} Child */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const searchBox = /** @type {HTMLInputElement} */ (byId("search"));
const alphabet = new Intl.Collator(undefined, { numeric: true });
/** @type {(entries: Iterable<Entry>) => Entry[]} */
const sorted = (entries) => [...entries].sort((a, b) => alphabet.compare(a.name, b.name));
const everything = { places: sorted(places), species: sorted(species) };
/** Search results of each kind. More would only be slower to type over. */
const MOST_RESULTS = 60;

/** `tag` may end in classes, as in "p.note". @type {(tag: string, ...children: Child[]) => HTMLElement} */
function make(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (classes.length > 0) element.className = classes.join(" ");
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @type {(element: HTMLElement, attributes: Record<string, string>) => HTMLElement} */
function having(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @type {(tag: string, entry: Entry, ...children: Child[]) => HTMLElement} */
const link = (tag, entry, ...children) => having(make(tag, ...children), { href: entry.address });

/** @type {(count: number, one: string, many?: string) => string} */
const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(percent: number) => string} */
const percentText = (percent) =>
  `${percent < 0.1 ? Number(percent.toPrecision(2)) : Number(percent.toFixed(2))}%`;

/** @type {(steps: number) => string} */
const stepsText = (steps) => Number(steps.toFixed(steps < 10 ? 1 : 0)).toLocaleString("en");

/** A species' sprite, or else its initial on a colour of its own. @type {(entry: Entry) => HTMLElement} */
function portrait(entry) {
  if (entry.picture) return having(make("img.portrait"), { src: entry.picture, alt: "" });
  const letters = [...entry.name];
  const hue = letters.reduce((sum, it) => (sum * 31 + (it.codePointAt(0) ?? 0)) % 360, 0);
  return having(make("span.portrait.initial"), {
    "aria-hidden": "true",
    "data-initial": letters[0] ?? "",
    style: `--hue:${hue}`,
  });
}

/** @type {(entry: Entry) => HTMLElement} */
function tile(entry) {
  const related = [...entry.related].slice(0, 3).map((it) => it.name).join(", ");
  const isPlace = entry.kind === "place";
  const count = isPlace ? `${entry.related.size} species` : counted(entry.related.size, "place");
  const picture = isPlace
    ? entry.picture && having(make("img.thumbnail"), { src: entry.picture, alt: "", loading: "lazy" })
    : portrait(entry);
  const words = make("span.words", make("strong", entry.name), make("small", related ? `${count} · ${related}` : count));
  return link(`a.tile.${entry.kind}`, entry, picture, words);
}

/** @type {(entries: Entry[]) => HTMLElement} */
function tiles(entries) {
  const grid = make("div.tiles");
  for (const entry of entries) grid.append(tile(entry));
  return grid;
}

/** Only the switches that matter to these areas. @type {(areas: Area[]) => Child} */
function switchesFor(areas) {
  const groups = data.switches.flatMap((it, id) => {
    if (!areas.some((area) => area.switches.includes(id))) return [];
    const buttons = it.choices.map((text, choice) => {
      const button = having(make("button", text), {
        id: `switch-${id}-${choice}`,
        "aria-pressed": String(chosen[id] === choice),
      });
      button.onclick = () => {
        chosen[id] = choice;
        draw();
        byId(button.id).focus({ preventScroll: true });
      };
      return button;
    });
    const group = make("div.switch", make("span", it.name), make("div", ...buttons));
    return [having(group, { role: "group", "aria-label": it.name })];
  });
  return groups.length > 0 && make("div.switches", ...groups);
}

/** @type {(all: number[]) => string} */
const stepsRange = (all) =>
  [...new Set([Math.min(...all), Math.max(...all)].map(stepsText))].join("–");

/**
 * One bar of a chart, for rows that differ at most in their steps.
 * @type {(who: Child[], percent: number, rows?: Row[]) => HTMLElement}
 */
function bar(who, percent, rows = []) {
  const row = rows.at(0);
  const [, , low, high, steps, steps90] = row ?? [];
  const meter = having(make("span.meter"), { style: `--share:${percent}%` });
  const wait = make("td.steps", steps ? stepsRange(rows.map((it) => it[4])) : "");
  if (steps90) wait.title = `Nine times in ten, within ${stepsRange(rows.map((it) => it[5]))}`;
  return make(
    percent <= 5 && row ? "tr.rare" : "tr",
    having(make("th", ...who), { scope: "row" }),
    make("td.chance", make("span", percentText(percent)), meter),
    make("td.levels", row && (low === high ? `${low}` : `${low}–${high}`)),
    wait,
  );
}

/** @type {(subject: string, unit: string, bars: HTMLElement[]) => HTMLElement} */
function chart(subject, unit, bars) {
  const heads = [make("th", subject), make("th.chance", "Chance"), make("th.levels", "Level"), make("th.steps", unit)];
  const body = make("tbody");
  for (const it of bars) body.append(it);
  return make("table", make("thead", make("tr", ...heads)), body);
}

/**
 * Tables of the same odds share a card, even where one map meets them more often than another.
 * @type {(place: Entry, alike: Map<Table, Area[]>) => HTMLElement}
 */
function tableCard(place, alike) {
  const tables = [...alike.keys()];
  const [table] = tables;
  const bars = table.rows
    .map((row, i) => ({ entry: species[row[0]], percent: row[1], rows: tables.map((it) => it.rows[i]) }))
    .sort((a, b) => b.percent - a.percent)
    .map(({ entry, percent, rows }) =>
      bar([link("a.who", entry, portrait(entry), make("span", entry.name))], percent, rows),
    );
  if (table.hidden) bars.push(bar([make("span.note", "Still a secret")], table.hidden));
  if (table.nothing) bars.push(bar([make("span.note", "Nothing")], table.nothing));
  const notes = [...alike].map(([{ steps, stepped }, areas]) => {
    const pace = steps > 1 && `One every ${stepsText(steps)} ${stepped ? "steps" : "tries"}`;
    return make("p.note", [pace, partOf(place, areas)].filter(Boolean).join(" · "));
  });
  const unit = table.stepped ? "Steps" : "Tries";
  return make("section.card", make("h2", data.methods[table.method]), ...notes, chart("Species", unit, bars));
}

/** Which of a place's areas are meant; "" for all. @type {(place: Entry, areas: Area[]) => string} */
const partOf = (place, areas) =>
  areas.length < place.areas.length
    ? areas.map((it) => it.name).join(", ").replace(/^Map (?=\d+, Map)/, "Maps ").replace(/, Map (?=\d)/g, ", ")
    : "";

/** The species that a place has only under other settings. @type {(place: Entry, present: Set<Entry>) => Child[]} */
function absentFrom(place, present) {
  const absent = sorted(place.related).filter((it) => !present.has(it));
  const chips = absent.map((entry) => {
    const when = place.areas.flatMap((area) => {
      const settings = new Set(findings(area, entry).flatMap((it) => [...it.settings]));
      return settings.size > 0 ? [conditionsOf(area, settings)] : [];
    });
    const words = make("span.words", make("strong", entry.name), make("span.note", [...new Set(when)].join("; ")));
    return link("a.tile", entry, portrait(entry), words);
  });
  return absent.length > 0 ? [make("h2", "Also here, under other conditions"), make("div.tiles", ...chips)] : [];
}

/** @type {(place: Entry) => Child[]} */
function placePage(place) {
  /** @type {Map<Table, Area[]>} */
  const tables = new Map();
  for (const area of place.areas)
    for (const table of outcomeNow(area).map((id) => data.tables[id]))
      tables.set(table, [...(tables.get(table) ?? []), area]);
  /** @type {Map<string, Map<Table, Area[]>>} */
  const groups = new Map();
  for (const [table, areas] of [...tables].sort(([a], [b]) => a.method - b.method)) {
    const key = `${table.method} ${table.hidden} ${table.rows.map((row) => row.slice(0, 4))}`;
    groups.set(key, (groups.get(key) ?? new Map()).set(table, areas));
  }
  const cards = [...groups.values()].map((alike) => tableCard(place, alike));
  const present = new Set([...tables.keys()].flatMap((it) => it.rows.map((row) => species[row[0]])));
  const pictures = [...new Set(place.areas.flatMap((area) => area.pictures))].map((id) =>
    having(make("img"), { src: data.pictures[id], alt: `Map of ${place.name}` }),
  );
  const maps = place.areas.length > 1 ? ` across ${place.areas.length} areas` : "";
  return [
    make("h1", place.name),
    make("p.note", `${place.related.size} species${maps}`),
    switchesFor(place.areas),
    make("div.cards", pictures.length > 0 && make("figure", ...pictures), ...cards),
    cards.length === 0 && make("p.empty", "Nothing appears here under these conditions."),
    ...absentFrom(place, present),
  ];
}

/** Best first; equal findings in one place share a line. @type {(title: string, found: Finding[]) => Child} */
function findingsCard(title, found) {
  /** @type {Map<string, {finding: Finding, when: string, areas: Area[]}>} */
  const lines = new Map();
  for (const finding of found) {
    const when = conditionsOf(finding.area, finding.settings);
    const key = `${finding.area.place} ${finding.table.method} ${finding.row} ${when}`;
    const line = lines.get(key) ?? { finding, when, areas: [] };
    lines.set(key, line);
    line.areas.push(finding.area);
  }
  const bars = [...lines.values()]
    .sort((a, b) => b.finding.row[1] - a.finding.row[1] || a.finding.row[4] - b.finding.row[4])
    .map(({ finding: { area, table, row }, when, areas }) => {
      const place = places[area.place];
      const how = [data.methods[table.method], partOf(place, areas)].filter(Boolean).join(" · ");
      const line = bar([link("a", place, place.name), make("small", `${how} `, when && make("span.when", when))], row[1], [row]);
      if (row[4]) line.lastChild?.appendChild(make("small", table.stepped ? "steps" : row[4] === 1 ? "try" : "tries"));
      return line;
    });
  return bars.length > 0 && make("section.card", make("h2", title), chart("Place", "Wait", bars));
}

/** @type {(entry: Entry) => Child[]} */
function speciesPage(entry) {
  const found = entry.areas.flatMap((area) => findings(area, entry));
  const now = found.filter(holdsNow);
  const low = found.reduce((least, it) => Math.min(least, it.row[2]), Infinity);
  const high = found.reduce((most, it) => Math.max(most, it.row[3]), 0);
  const levels = low === high ? `level ${low}` : `levels ${low}–${high}`;
  const summary = make("p.note", `${counted(entry.related.size, "place")} · ${levels}`);
  return [
    make("div.hero", portrait(entry), make("div", make("h1", entry.name), summary)),
    switchesFor(entry.areas),
    findingsCard("Where to look", now),
    findingsCard(now.length > 0 ? "Under other conditions" : "Only under other conditions", found.filter((it) => !holdsNow(it))),
  ];
}

/** @type {(typed: string) => Child[]} */
function searchPage(typed) {
  const kinds = [search(everything.species, typed), search(everything.places, typed)];
  const sections = kinds.flatMap((found, i) => {
    const count = i === 0 ? `${found.length} species` : counted(found.length, "place");
    const heading = found.length > MOST_RESULTS ? `The first ${MOST_RESULTS} of ${count}` : count;
    return found.length > 0 ? [make("h2", heading), tiles(found.slice(0, MOST_RESULTS))] : [];
  });
  const status = make("p.empty", `No place or species matches “${typed}”.`);
  return sections.length > 0 ? sections : [having(status, { role: "status" })];
}

/** @type {(title: string, entries: Entry[], count: string) => Child[]} */
const indexPage = (title, entries, count) => [make("h1", title), make("p.note", count), tiles(entries)];

function draw() {
  const typed = searchBox.value.trim();
  const entry = [...places, ...species].find((it) => it.address === location.hash);
  const ofSpecies = location.hash.startsWith("#species");
  let page;
  if (typed) page = searchPage(typed);
  else if (entry) page = (ofSpecies ? speciesPage : placePage)(entry);
  else if (ofSpecies) page = indexPage("Species", everything.species, `${species.length} to find in the wild`);
  else page = indexPage("Places", everything.places, `${places.length} to explore`);
  byId("main").replaceChildren(make("div", ...page));
  byId("to-places").setAttribute("aria-current", String(!ofSpecies));
  byId("to-species").setAttribute("aria-current", String(ofSpecies));
  document.title = entry ? `${entry.name} · ${data.title}` : data.title;
}

function leaveSearch() {
  searchBox.value = "";
  draw();
}

byId("title").textContent = data.title;
byId("fixed").textContent = data.fixed.length > 0 ? `They assume ${data.fixed.join(", ")}.` : "";
searchBox.oninput = () => {
  draw();
  scrollTo(0, 0);
};
searchBox.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key === "Escape") leaveSearch();
  if (event.key === "Enter" && searchBox.value.trim()) byId("main").querySelector("a")?.click();
};
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === searchBox) return;
  event.preventDefault();
  searchBox.focus();
});
// A link starts at the top, and may lead to the page that the search covers.
addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target.closest("a") : null;
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  location.hash = target.hash;
  leaveSearch();
  scrollTo(0, 0);
});
addEventListener("hashchange", leaveSearch);
draw();
