// Keys and fingers to buttons, and buttons to a world's input, as in the desktop player.
import type { Buttons, Direction } from "tallgrass";

export type Button = Direction | "action" | "run";

/** By their place on a US keyboard. */
export const KEYS: Readonly<Record<string, Button>> = {
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  Space: "action",
  Enter: "action",
  KeyZ: "action",
  ShiftLeft: "run",
  ShiftRight: "run",
  KeyX: "run",
};

const isDirection = (button: Button): button is Direction =>
  button !== "action" && button !== "run";

export class Controls {
  /** By the key or finger that holds each, the latest last. */
  readonly #held = new Map<string, Button>();
  /** Presses wait for the end of a step, so that none is too short to count. */
  #tap: Direction | undefined;
  #action = false;
  #walking = false;

  hold(source: string, button: Button): void {
    this.#held.delete(source);
    this.#held.set(source, button);
  }

  queue(button: Button): void {
    if (isDirection(button)) this.#tap = button;
    if (button === "action") this.#action = true;
  }

  release(source: string): void {
    this.#held.delete(source);
  }

  releaseKeys(): void {
    for (const key of Object.keys(KEYS)) this.release(key);
  }

  forgetPresses(): void {
    this.#tap = undefined;
    this.#action = this.#walking = false;
  }

  /** What to press for one tick in which the player has control. */
  take(facing: Direction | undefined): Buttons | undefined {
    // A turn that was asked for first comes first, so that the action goes the new way.
    if (this.#action && !this.#tap) {
      this.forgetPresses();
      return { action: true };
    }
    const held = [...this.#held.values()];
    const way = this.#tap ?? held.findLast(isDirection);
    const runs = held.includes("run");
    const turns = !this.#walking && !runs && way !== facing;
    this.#tap = undefined;
    this.#walking = way !== undefined && !turns;
    return way && { direction: way, turn: turns, run: runs };
  }
}
