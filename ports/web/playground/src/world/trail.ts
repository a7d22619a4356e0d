// The way back to the present moment of a game, in another world. A save can only be made while the
// player has control, so a trail is the last such save and the calls made since: following it
// resumes a step in mid-stride, and reopens a dialogue with its new words.
import { TallgrassError, type Buttons, type LoadChange, type Value, type World } from "tallgrass";
import type { Answer } from "./prompt";

type Call = (world: World) => void;

const idle: Call = (world) => world.step();

/** An edited world may refuse what the one before it took. */
function attempt(call: Call, world: World): void {
  try {
    call(world);
  } catch (error) {
    if (!(error instanceof TallgrassError || error instanceof TypeError)) throw error;
  }
}

export class Trail {
  #save: Uint8Array | undefined;
  #calls: Call[] = [];
  /**
   * The world has no place for something in the save. So the trail stays as it is until the player
   * acts, and undoing the edit, or finishing a half-typed line, brings everything back.
   */
  #held = false;

  step(world: World, buttons: Buttons | undefined): void {
    if (buttons) return this.#make(world, (to) => to.step(buttons));
    this.#mark(world);
    if (!(this.#held && world.hasControl)) this.#calls.push(idle);
    idle(world);
  }

  reply(world: World, answer: Answer): void {
    this.#make(world, (to) => to.reply(answer));
  }

  set(world: World, variable: string, value: Value): void {
    this.#make(world, (to) => to.set(variable, value));
  }

  /** Brings a new world to where the old one is, and gives what was lost on the way. */
  follow(old: World, world: World): LoadChange[] {
    this.#mark(old);
    // That a map's characters start afresh is no news to someone who has just edited it.
    const losses = this.#save
      ? world.load(this.#save).filter(({ change }) => change !== "reset")
      : [];
    this.#held = losses.length > 0;
    for (const call of this.#calls) attempt(call, world);
    return losses;
  }

  #make(world: World, call: Call): void {
    this.#held = false;
    this.#mark(world);
    this.#calls.push(call);
    call(world);
  }

  #mark(world: World): void {
    if (this.#held || !world.hasControl) return;
    this.#save = world.save();
    this.#calls = [];
  }
}
