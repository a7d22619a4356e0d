// The running game, its switches, and the odds where the player is.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paceOf, TableChart } from "../chart";
import { useStore } from "../store";
import { titled } from "../words";
import { KEYS } from "./controls";
import type { Game } from "./game";
import { Pad } from "./pad";
import { PromptCard } from "./prompt-card";

const TICK = 1000 / 60;
/** After a stall the game goes on from where it was, and does not race to catch up. */
const MOST_TICKS_A_FRAME = 4;

/** Runs the game at 60 ticks a second on any display. Gives the function that stops it. */
function run(game: Game, canvas: HTMLCanvasElement): () => void {
  let reached = performance.now();
  let frame = requestAnimationFrame(function next(now) {
    const due = Math.round((now - reached) / TICK);
    reached += due * TICK;
    for (let tick = 0; tick < Math.min(due, MOST_TICKS_A_FRAME); tick++) game.tick();
    if (due > 0) game.draw(canvas);
    frame = requestAnimationFrame(next);
  });
  return () => cancelAnimationFrame(frame);
}

function Stage({ game }: { game: Game }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) stage.current?.focus({ preventScroll: true });
    return canvas.current ? run(game, canvas.current) : undefined;
  }, [game]);

  function onKeyDown(event: KeyboardEvent): void {
    const button = KEYS[event.code];
    if (!button || event.target !== stage.current || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    if (!event.repeat) game.hold(event.code, button);
  }

  return (
    <div
      ref={stage}
      class="stage"
      tabIndex={0}
      role="application"
      aria-label="The game"
      aria-describedby="keys"
      onKeyDown={onKeyDown}
      onKeyUp={(event) => game.controls.release(event.code)}
      onBlur={() => game.controls.releaseKeys()}
    >
      <canvas ref={canvas} hidden={!game.isRunning} />
      {!game.isRunning ? (
        <p class="label warning">The game starts once the world has no errors.</p>
      ) : !game.place ? (
        <p class="label warning">
          The world has no start: add an @ to a grid, or a start in Tiled.
        </p>
      ) : (
        !game.prompt && <p class="label invitation">Click here to play</p>
      )}
      <div aria-live="polite">
        {game.prompt && (
          <PromptCard
            game={game}
            prompt={game.prompt}
            onDone={() => stage.current?.focus({ preventScroll: true })}
          />
        )}
      </div>
      <ul class="notices" aria-live="polite">
        {game.notices.map((notice) => (
          <li key={notice.text} class={`label ${notice.kind}`}>
            {notice.text}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Switches({ game }: { game: Game }): JSX.Element {
  return (
    <div class="switches">
      {game.switches.map(({ label, variable, value }) => (
        <label key={label}>
          {label}
          {variable.type === "word" ? (
            <select
              value={`${value}`}
              onChange={({ currentTarget }) => game.set(variable.name, currentTarget.value)}
            >
              {variable.words.map((word) => (
                <option key={word} value={word}>
                  {titled(word)}
                </option>
              ))}
            </select>
          ) : (
            <input
              type="checkbox"
              checked={value === true}
              onChange={({ currentTarget }) => game.set(variable.name, currentTarget.checked)}
            />
          )}
        </label>
      ))}
    </div>
  );
}

export function Play({ game }: { game: Game }): JSX.Element {
  useStore(game);
  const { place } = game;
  return (
    <section class="play" aria-label="Play">
      <Stage game={game} />
      <Pad game={game} />
      <div class="keys">
        <p id="keys">
          <kbd>Arrows</kbd> or <kbd>WASD</kbd> walk · <kbd>Space</kbd> talks · <kbd>Shift</kbd> runs
        </p>
        <span class="whereabouts">{place && `${place.map} ${place.x},${place.y}`}</span>
        <button disabled={!game.isRunning} onClick={() => game.restart()}>
          New game
        </button>
      </div>
      <Switches game={game} />
      {game.tables.map((odds) => (
        <section key={odds.table.id} class="card">
          <header>
            <h2>
              {titled(odds.table.title || odds.table.map)}: {odds.table.name}
            </h2>
            <small>{paceOf(odds)}</small>
          </header>
          <TableChart odds={odds} />
        </section>
      ))}
    </section>
  );
}
