// The file's maps and species, narrowed as one types.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { count, shortName } from "../words";
import type { Atlas, Page } from "./atlas";
import type { TableFile } from "./table-file";

interface Entry extends Page {
  label: string;
  /** A map's id, where it has a name too. */
  id: string;
  words: string;
}

/** So "route 101" finds MAP_ROUTE101, "cafe" finds Café, and "005" finds map 5. */
const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/^0+(?=\d)/, "");

function entriesOf(file: TableFile): Entry[] {
  const maps = [...file.maps].map(([name, tables]): Entry => {
    const title = tables[0]?.title ?? "";
    const label = title || shortName(name);
    return {
      kind: "map",
      name,
      label,
      id: title && /^\d+$/.test(name) ? name : "",
      words: `${folded(name)} ${folded(title)}`,
    };
  });
  const species = file.species.toSorted().map((name): Entry => ({
    kind: "species",
    name,
    label: shortName(name),
    id: "",
    words: folded(name),
  }));
  return [...maps, ...species];
}

function List({
  atlas,
  entries,
  edited,
}: {
  atlas: Atlas;
  entries: Entry[];
  edited: Set<string>;
}): JSX.Element {
  const { page } = atlas;
  return (
    <ul>
      {entries.map(({ kind, name, label, id }) => (
        <li key={name}>
          <button
            aria-current={(page.kind === kind && page.name === name) || undefined}
            onClick={() => atlas.show({ kind, name })}
          >
            <span>{label}</span>
            {kind === "map" && edited.has(name) && <span class="badge">edited</span>}
            {id && <small>{id}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Finder({ atlas, file }: { atlas: Atlas; file: TableFile }): JSX.Element {
  const [query, setQuery] = useState("");
  const entries = useMemo(() => entriesOf(file), [file, file.species]);
  const wanted = folded(query);
  const found = useMemo(
    () => entries.filter((entry) => entry.words.includes(wanted)),
    [entries, wanted],
  );
  const edited = file.editedMaps;
  // There may be thousands, and typing in a table seldom changes any.
  const lists = useMemo(() => {
    const maps = found.filter(({ kind }) => kind === "map");
    const species = wanted ? found.filter(({ kind }) => kind === "species") : [];
    return (
      <div>
        {species.length > 0 && (
          <>
            <h2>{count(species.length, "species", "species")}</h2>
            <List atlas={atlas} entries={species} edited={edited} />
          </>
        )}
        {maps.length > 0 && (
          <>
            <h2>{count(maps.length, "map")}</h2>
            <List atlas={atlas} entries={maps} edited={edited} />
          </>
        )}
        {found.length === 0 && <p role="status">No map or species has that name.</p>}
      </div>
    );
  }, [found, atlas.page, [...edited].join()]);
  const best = wanted
    ? (found.find(({ label, id }) => folded(label) === wanted || id === wanted) ??
      found.find(({ kind }) => kind === "species") ??
      found[0])
    : undefined;
  return (
    <nav class="finder card" aria-label="Maps and species">
      <input
        type="search"
        aria-label="Find a map or species"
        placeholder="Find a map or species"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && best && atlas.show(best)}
      />
      {lists}
    </nav>
  );
}
