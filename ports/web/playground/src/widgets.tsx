// The parts that both halves of the page have.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Shelf } from "./shelf";
import { useStore } from "./store";

export function PickButton(props: {
  folder?: boolean;
  multiple?: boolean;
  class?: string;
  onPick: (files: File[]) => void;
  children: ComponentChildren;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class={props.class} onClick={() => input.current?.click()}>
        {props.children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={props.multiple}
        {...(props.folder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = ""; // Or the same file could not be picked again.
          if (files.length > 0) props.onPick(files);
        }}
      />
    </>
  );
}

/** Chooses among the examples and the work that is kept. */
export function ShelfMenu<Body>(props: {
  label: string;
  shelf: Shelf<Body>;
  examples: string[];
  onExample: (name: string) => void;
  onKept: (name: string) => void;
}): JSX.Element {
  const { shelf } = props;
  useStore(shelf);
  const own = [...new Set([...shelf.names, shelf.name])];
  return (
    <select
      class="title"
      aria-label={props.label}
      value={`own ${shelf.name}`}
      onChange={({ currentTarget }) => {
        const [, kind, name = ""] = /^(\w+) (.*)$/s.exec(currentTarget.value) ?? [];
        currentTarget.value = `own ${shelf.name}`; // Until the other has opened.
        (kind === "own" ? props.onKept : props.onExample)(name);
      }}
    >
      <optgroup label="Yours">
        {own.map((name) => (
          <option key={name} value={`own ${name}`}>
            {name}
          </option>
        ))}
      </optgroup>
      <optgroup label="Start from an example">
        {props.examples.map((name) => (
          <option key={name} value={`example ${name}`}>
            {name}
          </option>
        ))}
      </optgroup>
    </select>
  );
}

export function ShelfState<Body>({
  shelf,
  onDiscard,
}: {
  shelf: Shelf<Body>;
  onDiscard: () => void;
}): JSX.Element {
  useStore(shelf);
  const discard = () =>
    confirm(`Delete ${shelf.name} and its edits from this browser?`) && onDiscard();
  return (
    <span class="kept">
      <small>
        {shelf.failure
          ? "Not kept"
          : shelf.isBehind
            ? "Keeping…"
            : shelf.isKept && "Kept in this browser"}
      </small>
      {shelf.isKept && (
        <button class="quiet" onClick={discard}>
          Delete
        </button>
      )}
    </span>
  );
}

export function ShelfAlerts<Body>({ shelf }: { shelf: Shelf<Body> }): JSX.Element {
  useStore(shelf);
  return (
    <>
      {shelf.failure && (
        <p class="banner error" role="alert">
          Download your edits before you leave: this browser could not keep them ({shelf.failure}).
        </p>
      )}
      {shelf.news && (
        <p class="banner" role="alert">
          {shelf.news}
        </p>
      )}
    </>
  );
}
