// A world's files beside its running game.
import type { JSX } from "preact";
import { EXAMPLE_WORLDS } from "../bundled";
import { download, zip } from "../files";
import { isError, Problems, tally } from "../problems";
import { useStore } from "../store";
import { PickButton, ShelfAlerts, ShelfMenu, ShelfState } from "../widgets";
import { Editor } from "./editor";
import { Play } from "./play";
import type { Project } from "./project";

interface Props {
  project: Project;
  onOpen: (files: File[]) => void;
  onAdd: (files: File[]) => void;
}

function Verdict({ project }: { project: Project }): JSX.Element {
  const { problems, game } = project;
  const isBroken = problems.some(isError);
  const outcome = game.isRunning
    ? "The last good world plays on."
    : "The game starts once that is mended.";
  return (
    <p class={isBroken ? "verdict error" : "verdict"} role="status">
      {isBroken
        ? `${tally(problems)}. ${outcome}`
        : problems.length > 0
          ? `No errors, ${tally(problems)}.`
          : "No errors."}
    </p>
  );
}

function Source({ project, onAdd }: Omit<Props, "onOpen">): JSX.Element {
  const { path } = project;
  function create(): void {
    const name = prompt("The new file's name", "new.tg")?.trim();
    if (name) project.create(name);
  }
  return (
    <section class="source card" aria-label="Files">
      <header>
        <select
          aria-label="File"
          value={path}
          onChange={({ currentTarget }) => project.show(currentTarget.value)}
        >
          {project.paths.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
        <button class="quiet" onClick={create}>
          New<span class="wide"> file</span>
        </button>
        <PickButton class="quiet" multiple onPick={onAdd}>
          Add<span class="wide"> files</span>
        </PickButton>
        <button
          class="quiet"
          disabled={!path}
          onClick={() => confirm(`Remove ${path} from this world?`) && project.remove(path)}
        >
          Remove
        </button>
      </header>
      <Editor project={project} />
      <footer>
        <Verdict project={project} />
        <Problems
          problems={project.problems}
          onChoose={(problem) => project.show(problem.file, problem)}
        />
      </footer>
    </section>
  );
}

export function WorldView({ project, onOpen, onAdd }: Props): JSX.Element {
  const { shelf } = project;
  useStore(project);
  return (
    <div class="half">
      <div class="toolbar">
        <ShelfMenu
          label="World"
          shelf={shelf}
          examples={EXAMPLE_WORLDS}
          onExample={(name) => void project.beginExample(name)}
          onKept={(name) => void project.reopen(name)}
        />
        <PickButton multiple onPick={onOpen}>
          Open<span class="wide"> files</span>
        </PickButton>
        <PickButton class="wide" folder onPick={onOpen}>
          Open a folder
        </PickButton>
        <button
          onClick={() =>
            download(`${shelf.name}.zip`, zip({ name: shelf.name, files: project.files }))
          }
        >
          Download
        </button>
        <ShelfState shelf={shelf} onDiscard={() => void project.discard()} />
      </div>
      <ShelfAlerts shelf={shelf} />
      <div class="workbench">
        <Source project={project} onAdd={onAdd} />
        <Play game={project.game} />
      </div>
    </div>
  );
}
