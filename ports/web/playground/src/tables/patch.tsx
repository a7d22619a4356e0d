// The lines that an edit changes in the file.
import { structuredPatch } from "diff";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

const MOST_LINES = 400;
const WIDEST = 160;

const KINDS: Record<string, string> = { "+": "added", "-": "removed" };

const textOf = (bytes: Uint8Array): string =>
  new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");

export function Patch({ before, after }: { before: Uint8Array; after: Uint8Array }): JSX.Element {
  const hunks = useMemo(
    () =>
      structuredPatch("", "", textOf(before), textOf(after), "", "", {
        context: 1,
        maxEditLength: MOST_LINES,
      })?.hunks,
    [before, after],
  );
  if (!hunks) return <p class="note">Over {MOST_LINES} lines change.</p>;
  return (
    <div class="patch">
      {hunks.map(({ oldStart, lines }) => {
        let number = oldStart;
        const digits = `${oldStart + lines.length}`.length;
        return (
          <div key={oldStart}>
            {lines
              .filter((line) => !line.startsWith("\\"))
              .map((line, index) => {
                const sign = line.charAt(0);
                const text = line.slice(1).trim();
                return (
                  <code key={index} class={KINDS[sign]}>
                    <span>
                      {`${sign === "+" ? "" : number++}`.padStart(digits)} {sign}
                    </span>
                    <span>{text.length > WIDEST ? `${text.slice(0, WIDEST)}…` : text}</span>
                  </code>
                );
              })}
          </div>
        );
      })}
    </div>
  );
}
