// Colours for the editor. They go by the look of a line: only the compiler knows the language.
import { StreamLanguage, syntaxHighlighting, type StringStream } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { Tag, tagHighlighter, tags } from "@lezer/highlight";

const tiles = {
  grass: Tag.define(),
  water: Tag.define(),
  ground: Tag.define(),
  thing: Tag.define(),
};

interface Place {
  /** Between `"""` and `"""`. */
  within: "grid" | "text" | undefined;
  beginsStatement: boolean;
}

function tile(stream: StringStream): string | null {
  if (stream.match(/^,+/)) return "grass";
  if (stream.match(/^[~_]+/)) return "water";
  if (stream.match(/^[.:]+/)) return "ground";
  if (stream.match(/^[A-Z@]+/)) return "thing";
  stream.next();
  return null;
}

function token(stream: StringStream, place: Place): string | null {
  if (stream.sol()) place.beginsStatement = true;
  if (stream.eatSpace()) return null;
  if (stream.match('"""')) {
    const opens = /\bgrid\s*$/i.test(stream.string.slice(0, stream.start)) ? "grid" : "text";
    place.within = place.within ? undefined : opens;
    return "string";
  }
  if (place.within === "grid") return tile(stream);
  if (place.within === "text") return stream.next() ? "string" : null;

  const first = place.beginsStatement;
  place.beginsStatement = stream.peek() === "{";
  if (stream.match(/^\/\/.*/)) return "comment";
  if (stream.match(/^"(\\.|[^"\\])*"?/)) return "string";
  if (stream.match(/^\d+(\.\d+)?%?/)) return "number";
  if (first && stream.match(/^[A-Z]:/)) {
    place.beginsStatement = true;
    return "thing";
  }
  if (stream.match(/^(when|and|or|not|in|else)\b/)) return "keyword";
  if (stream.match(/^[\p{L}\p{N}_]+/u)) return first ? "keyword" : null;
  stream.next();
  return null;
}

export const colours: Extension = [
  StreamLanguage.define<Place>({
    startState: () => ({ within: undefined, beginsStatement: true }),
    token,
    tokenTable: tiles,
    languageData: { commentTokens: { line: "//" } },
  }),
  syntaxHighlighting(
    tagHighlighter([
      ...(["comment", "string", "number", "keyword"] as const).map((name) => ({
        tag: tags[name],
        class: `is-${name}`,
      })),
      ...Object.entries(tiles).map(([name, tag]) => ({ tag, class: `is-${name}` })),
    ]),
  ),
];
