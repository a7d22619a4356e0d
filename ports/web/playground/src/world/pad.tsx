// Buttons for fingers.
import type { JSX } from "preact";
import type { Button } from "./controls";
import type { Game } from "./game";

const FACES: [Button, string, string][] = [
  ["up", "Up", ""],
  ["left", "Left", ""],
  ["right", "Right", ""],
  ["down", "Down", ""],
  ["run", "B: run", "B"],
  ["action", "A: talk or choose", "A"],
];

export function Pad({ game }: { game: Game }): JSX.Element {
  const finger = (event: PointerEvent) => `finger ${event.pointerId}`;
  const release = (event: PointerEvent) => game.controls.release(finger(event));
  return (
    <div
      class="pad"
      role="group"
      aria-label="Game controls"
      onContextMenu={(event) => event.preventDefault()}
    >
      {FACES.map(([button, label, face]) => (
        <button
          key={button}
          class={button}
          aria-label={label}
          onPointerDown={(event) => {
            // Uncaptured, a finger may slide from one direction to the next.
            event.currentTarget.releasePointerCapture(event.pointerId);
            game.hold(finger(event), button);
          }}
          onPointerEnter={(event) => event.buttons > 0 && game.controls.hold(finger(event), button)}
          onPointerUp={release}
          onPointerLeave={release}
          onPointerCancel={release}
          // A keyboard or a screen reader clicks with no pointer.
          onClick={(event) => event.detail === 0 && game.press(button)}
        >
          {face}
        </button>
      ))}
    </div>
  );
}
