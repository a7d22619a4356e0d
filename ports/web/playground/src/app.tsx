// The frame of the page, and where a file that is brought to it goes.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { readDropped, readPicked, type Folder } from "./files";
import icon from "./icon.svg";
import type { Atlas } from "./tables/atlas";
import { TablesView } from "./tables/view";
import { causeOf } from "./words";
import type { Project } from "./world/project";
import { WorldView } from "./world/view";

type Half = "world" | "tables";

const halfInAddress = (): Half => (location.hash === "#tables" ? "tables" : "world");

function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    // Before the editor, which would paste a dropped file into its text.
    addEventListener(name, listener, { capture: true });
    return () => removeEventListener(name, listener, { capture: true });
  });
}

/** True while files are dragged over the page. */
function useDrop(onDrop: (drop: DataTransfer) => void): boolean {
  const [depth, setDepth] = useState(0);
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  useWindowEvent("dragenter", (event) => hasFiles(event) && setDepth((now) => now + 1));
  useWindowEvent(
    "dragleave",
    (event) => hasFiles(event) && setDepth((now) => Math.max(now - 1, 0)),
  );
  useWindowEvent("dragover", (event) => hasFiles(event) && event.preventDefault());
  useWindowEvent("drop", (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    setDepth(0);
    onDrop(event.dataTransfer);
  });
  return depth > 0;
}

function About(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const licences =
    document.querySelector<HTMLTemplateElement>("template#licences")?.content.textContent;
  return (
    <>
      <button class="quiet" onClick={() => dialog.current?.showModal()}>
        <span class="wide">Nothing leaves your browser · </span>About
      </button>
      <dialog ref={dialog} class="card" aria-labelledby="about">
        <h2 id="about">About the playground</h2>
        <p>
          tallgrass is the overworld of a creature-collecting RPG as a small C library. This page
          runs that library as WebAssembly, so its errors, odds and files are those of the{" "}
          <code>tallgrass</code> command.
        </p>
        <p>
          The page is one file, and its security policy forbids every request. What you open and
          edit is kept in this browser alone.
        </p>
        <details>
          <summary>Licences</summary>
          <pre tabIndex={0}>{licences}</pre>
        </details>
        <button onClick={() => dialog.current?.close()}>Close</button>
      </dialog>
    </>
  );
}

export function App({ project, atlas }: { project: Project; atlas: Atlas }): JSX.Element {
  const [half, setHalf] = useState(halfInAddress);
  const [trouble, setTrouble] = useState("");
  useWindowEvent("hashchange", () => setHalf(halfInAddress()));
  const fail = (error: unknown) =>
    setTrouble(
      `Something went wrong (${causeOf(error)}). Download your edits, and reload the page.`,
    );
  useWindowEvent("error", (event) => fail(event.error ?? event.message));
  useWindowEvent("unhandledrejection", (event) => fail(event.reason));
  useEffect(() => {
    if (half === "tables") void atlas.resume();
  }, [half, atlas]);

  function open(reading: Promise<Folder>, use: (folder: Folder) => Promise<void> | void): void {
    setTrouble("");
    void reading.then(use, (error: unknown) =>
      setTrouble(`That cannot be opened: ${causeOf(error)}`),
    );
  }

  function route(folder: Folder): Promise<void> | void {
    const paths = [...folder.files.keys()];
    const isWorld = paths.some((path) => /\.(tg|tmx|tmj)$/i.test(path));
    const arePictures = paths.every((path) => /\.png$/i.test(path));
    location.hash = isWorld || arePictures ? "world" : "tables";
    if (isWorld) return project.begin(folder);
    return arePictures ? project.add(folder.files) : openTables(folder);
  }

  /** Among several files, such as a game's PBS folder, it finds the tables by their usual name. */
  function openTables({ files }: Folder): Promise<void> | void {
    const usual = [...files].filter(
      ([path]) => files.size === 1 || /(^|\/)(encounters\.txt|wild_encounters\.json)$/i.test(path),
    );
    if (usual[0] && usual.length === 1) return atlas.begin(...usual[0]);
    setTrouble("Bring one table file at a time, or a world with its .tg or Tiled files.");
  }

  const dropping = useDrop((drop) => open(readDropped(drop), route));
  const link = (to: Half, text: string) => (
    <a href={`#${to}`} aria-current={half === to ? "page" : undefined}>
      {text}
    </a>
  );
  return (
    <>
      <header>
        <h1>
          <img src={icon} alt="" width="28" height="28" />
          tallgrass <span>playground</span>
        </h1>
        <nav aria-label="Playground">
          {link("world", "World")}
          {link("tables", "Tables")}
        </nav>
        <About />
      </header>
      {trouble && (
        <p class="banner error" role="alert">
          {trouble}
          <button onClick={() => setTrouble("")}>Dismiss</button>
        </p>
      )}
      <main class={dropping ? "dropping" : undefined}>
        {half === "world" ? (
          <WorldView
            project={project}
            onOpen={(files) => open(readPicked(files), route)}
            onAdd={(files) => open(readPicked(files), (folder) => project.add(folder.files))}
          />
        ) : (
          <TablesView atlas={atlas} onOpen={(files) => open(readPicked(files), openTables)} />
        )}
      </main>
    </>
  );
}
