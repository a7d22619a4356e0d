// The slot weights that a game keeps outside its table file.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Atlas } from "./atlas";
import { SLOTS, type TableFile } from "./table-file";

/** As the compiler's hints give them. */
export const suggestedSlots = (file: TableFile): string[] => [
  ...new Set(file.problems.flatMap(({ text }) => /--slots (\S+=[\d,]+)$/m.exec(text)?.[1] ?? [])),
];

export function Slots({ atlas, file }: { atlas: Atlas; file: TableFile }): JSX.Element {
  const [text, setText] = useState(file.work.slots);
  const unread = text.replace(SLOTS, "").trim();
  const suggested = suggestedSlots(file).filter((slots) => !text.includes(slots));
  return (
    <div class="slots">
      <label for="slots">Your game's own slot weights</label>
      <textarea
        id="slots"
        rows={3}
        value={text}
        placeholder="Sand=80,20"
        spellcheck={false}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <small>
        {unread
          ? `Write each as TYPE=W,W,… in whole numbers, which “${unread}” is not.`
          : "A legacy game keeps them in its scripts, and the odds are right only with those. Leave out the types that have the stock ones."}
      </small>
      <div>
        <button disabled={unread !== ""} onClick={() => atlas.useSlots(text)}>
          Apply
        </button>
        {suggested.length > 0 && (
          <button onClick={() => setText([text, ...suggested].join("\n").trim())}>
            Fill in guesses
          </button>
        )}
      </div>
    </div>
  );
}
