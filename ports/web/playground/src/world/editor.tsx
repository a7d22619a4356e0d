// The open file: text in CodeMirror, or a picture.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintGutter, setDiagnostics, type Diagnostic as Mark } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Text as Lines } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Diagnostic } from "tallgrass";
import { addressOf } from "../files";
import { adviceOf } from "../problems";
import { colours } from "./colours";
import type { Project } from "./project";
import { decode } from "./text";

/** The compiler counts lines and characters from 1, and the editor counts UTF-16 units. */
function offsetOf(lines: Lines, { line, column }: Diagnostic): number {
  const { from, text } = lines.line(Math.min(Math.max(line, 1), lines.lines));
  const before = Math.max(column - 1, 0);
  return from + [...text.slice(0, 2 * before)].slice(0, before).join("").length;
}

function markOf(state: EditorState, problem: Diagnostic): Mark {
  const from = offsetOf(state.doc, problem);
  return {
    from,
    to: Math.max(state.wordAt(from)?.to ?? 0, Math.min(from + 1, state.doc.lineAt(from).to)),
    severity: problem.severity,
    message: [problem.message, ...adviceOf(problem)].join("\n"),
  };
}

/** By the bytes that each stands for, so a file keeps its cursor and its undo history. */
const states = new WeakMap<Uint8Array, EditorState>();

function stateOf(project: Project, path: string, bytes: Uint8Array): EditorState | undefined {
  const known = states.get(bytes);
  const text = known ? undefined : decode(bytes);
  if (!text) return known;
  let latest = bytes;
  return EditorState.create({
    doc: text.content,
    extensions: [
      lintGutter(),
      lineNumbers(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      /\.tg$/i.test(path) ? colours : [],
      EditorView.contentAttributes.of({ "aria-label": `The text of ${path}`, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) {
          states.delete(latest);
          latest = text.encode(state.doc.toString());
        }
        states.set(latest, state);
        if (docChanged) project.write(new Map([[path, latest]]));
      }),
    ],
  });
}

/** The list of errors grows at the editor's cost, and must not cover the line being typed. */
function keepCursorInSight(view: EditorView): ResizeObserver {
  const scroller = view.scrollDOM;
  let height = 0;
  const observer = new ResizeObserver(() => {
    const line = view.lineBlockAt(view.state.selection.main.head);
    const offset = view.documentPadding.top - scroller.scrollTop;
    const covered = line.bottom + offset - scroller.clientHeight;
    if (line.top + offset < height && covered > 0) scroller.scrollTop += Math.ceil(covered);
    height = scroller.clientHeight;
  });
  observer.observe(scroller);
  return observer;
}

function TextEditor({ project, initial }: { project: Project; initial: EditorState }): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useMemo(() => new EditorView(), []);
  const { path, problems, sought } = project;

  useLayoutEffect(() => {
    parent.current?.append(view.dom);
    const observer = keepCursorInSight(view);
    return () => {
      observer.disconnect();
      view.destroy();
    };
  }, [view]);
  useLayoutEffect(() => {
    view.setState(initial);
    // `scrollIntoView` would move the whole page, which on a phone hides the game.
    const { top } = view.lineBlockAt(initial.selection.main.head);
    view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
  }, [view, initial]);
  useLayoutEffect(() => {
    const marks = problems
      .filter(({ file }) => file === path)
      .map((problem) => markOf(view.state, problem));
    view.dispatch(setDiagnostics(view.state, marks));
  }, [view, initial, path, problems]);
  useLayoutEffect(() => {
    if (!sought) return;
    const anchor = offsetOf(view.state.doc, sought);
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    view.focus();
  }, [view, sought]);

  return <div class="editor" ref={parent} />;
}

function Picture({ path, bytes }: { path: string; bytes: Uint8Array }): JSX.Element {
  const address = useMemo(() => addressOf(bytes, "image/png"), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <div class="editor preview">
      <img src={address} alt={path} />
    </div>
  );
}

export function Editor({ project }: { project: Project }): JSX.Element {
  const { path, visit } = project;
  const bytes = project.files.get(path);
  // Typing changes the bytes too, but only a new visit changes what the editor holds.
  const state = useMemo(() => bytes && stateOf(project, path, bytes), [visit]);
  if (state) return <TextEditor project={project} initial={state} />;
  if (bytes && /\.png$/i.test(path)) return <Picture path={path} bytes={bytes} />;
  return (
    <p class="editor preview">
      {bytes ? "This file is not UTF-8 text, so it stays as it is." : "This world has no files."}
    </p>
  );
}
