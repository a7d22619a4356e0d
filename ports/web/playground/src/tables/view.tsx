// A table file: its odds, its edits and what they change.
import type { JSX } from "preact";
import { EXAMPLE_TABLES } from "../bundled";
import { download } from "../files";
import { Problems, tally } from "../problems";
import { useStore } from "../store";
import { PickButton, ShelfAlerts, ShelfMenu, ShelfState } from "../widgets";
import type { Atlas } from "./atlas";
import { Changes } from "./changes";
import { MapPage, SpeciesPage } from "./detail";
import { Finder } from "./finder";
import { Slots, suggestedSlots } from "./slots";
import type { TableFile } from "./table-file";

interface Props {
  atlas: Atlas;
  onOpen: (files: File[]) => void;
}

function Welcome({ atlas, onOpen }: Props): JSX.Element {
  return (
    <section class="welcome">
      <svg viewBox="0 0 100 52" aria-hidden="true">
        {[100, 68, 36, 12].map((width, row) => (
          <rect
            key={row}
            y={row * 14}
            width={width}
            height="10"
            rx="3"
            fill={row < 3 ? "var(--bar)" : "var(--rare)"}
          />
        ))}
      </svg>
      <h2>Drop in your encounter tables</h2>
      <p>
        Bring an <code>encounters.txt</code> of either dialect, or a{" "}
        <code>wild_encounters.json</code>. See its exact odds, edit a table, and take the file back
        with nothing else changed.
      </p>
      <div>
        <PickButton class="main" onPick={onOpen}>
          Choose a file
        </PickButton>
        <button onClick={() => void atlas.beginExample()}>Try a sample</button>
        {atlas.shelf.names.map((name) => (
          <button key={name} onClick={() => void atlas.reopen(name)}>
            Reopen {name}
          </button>
        ))}
      </div>
      <small>The file stays in your browser.</small>
    </section>
  );
}

function Refusal({ atlas, file }: { atlas: Atlas; file: TableFile }): JSX.Element {
  const needsSlots = file.work.slots !== "" || suggestedSlots(file).length > 0;
  return (
    <section class="faulty card">
      <header>
        <h2>
          {file.work.path} {file.isSound ? "has no tables" : "cannot be read"}
        </h2>
        <small role="alert">{tally(file.problems)}</small>
      </header>
      {needsSlots && <Slots atlas={atlas} file={file} />}
      <Problems problems={file.problems} quotesLines />
    </section>
  );
}

function Tables({ atlas, file }: { atlas: Atlas; file: TableFile }): JSX.Element {
  const { page } = atlas;
  return (
    <div class="atlas">
      <Finder atlas={atlas} file={file} />
      <section key={`${page.kind} ${page.name}`} class="detail" aria-label="Odds">
        {page.kind === "map" ? (
          <MapPage atlas={atlas} file={file} map={page.name} />
        ) : (
          <SpeciesPage atlas={atlas} file={file} species={page.name} />
        )}
      </section>
      <section class="changes" aria-label="Changes">
        <Changes atlas={atlas} file={file} />
        {file.problems.length > 0 && (
          <details class="card">
            <summary>{tally(file.problems)} in the file</summary>
            <Problems
              problems={file.problems}
              placeOf={({ line }) => (line ? `line ${line}` : "file")}
            />
          </details>
        )}
        <details class="card">
          <summary>Slot weights</summary>
          <Slots atlas={atlas} file={file} />
        </details>
      </section>
    </div>
  );
}

export function TablesView({ atlas, onOpen }: Props): JSX.Element {
  const { shelf, file } = atlas;
  useStore(atlas);
  if (!file) return atlas.hasResumed ? <Welcome atlas={atlas} onOpen={onOpen} /> : <></>;
  function save(): void {
    const bytes = atlas.patched();
    if (file && bytes) download(file.work.path, bytes);
  }
  return (
    <div class="half">
      <div class="toolbar">
        <ShelfMenu
          label="Table file"
          shelf={shelf}
          examples={[EXAMPLE_TABLES]}
          onExample={() => void atlas.beginExample()}
          onKept={(name) => void atlas.reopen(name)}
        />
        <PickButton onPick={onOpen}>
          Open<span class="wide"> a file</span>
        </PickButton>
        {file.canPatch && (
          <button class="main" disabled={file.hasFaults} onClick={save}>
            Download<span class="wide"> the patched file</span>
          </button>
        )}
        <ShelfState shelf={shelf} onDiscard={() => void atlas.discard()} />
      </div>
      <ShelfAlerts shelf={shelf} />
      {file.maps.size > 0 ? (
        <Tables key={atlas.visit} atlas={atlas} file={file} />
      ) : (
        <Refusal key={atlas.visit} atlas={atlas} file={file} />
      )}
    </div>
  );
}
