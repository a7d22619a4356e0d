// What the world asks, over its picture.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "./game";
import type { Answer, Prompt } from "./prompt";

function Figure({ game, species }: { game: Game; species: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) game.drawSpecies(species, canvas.current);
  });
  return <canvas ref={canvas} />;
}

export function PromptCard({
  game,
  prompt,
  onDone,
}: {
  game: Game;
  prompt: Prompt;
  onDone: () => void;
}): JSX.Element {
  const { range, options } = prompt;
  function reply(answer: Answer): void {
    onDone();
    game.reply(answer);
  }
  return (
    <div class="prompt">
      {prompt.species && (
        <div class="opponents">
          {prompt.species.map((species, index) => (
            <Figure key={index} game={game} species={species} />
          ))}
        </div>
      )}
      <div class="speech">
        <p>
          {prompt.speaker && <strong>{prompt.speaker}</strong>}
          {prompt.text}
        </p>
        {range ? (
          <form
            class="options"
            onSubmit={(event) => {
              event.preventDefault();
              reply(range.lowest + game.choice);
            }}
          >
            <input
              type="number"
              aria-label="The answer"
              required
              min={range.lowest}
              max={range.highest}
              value={range.lowest + game.choice}
              onChange={({ currentTarget }) =>
                game.choose(currentTarget.valueAsNumber - range.lowest)
              }
            />
            <button class="chosen">Answer</button>
          </form>
        ) : (
          <div class="options">
            {options.map(({ label, answer }, index) => (
              <button
                key={index}
                class={index === game.choice ? "chosen" : undefined}
                aria-current={index === game.choice}
                onClick={() => reply(answer)}
              >
                {label}
              </button>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
