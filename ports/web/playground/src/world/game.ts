// The host of a running world: it stands in for a game, and carries the play over each edit.
import {
  TallgrassError,
  type Build,
  type Place,
  type Renderer,
  type TableOdds,
  type Tallgrass,
  type Value,
  type Variable,
  type World,
} from "tallgrass";
import { Store } from "../store";
import { Controls, type Button } from "./controls";
import { noticeOf, type Notice } from "./notices";
import { promptOf, routineAnswer, summaryOf, type Answer, type Prompt } from "./prompt";
import { paint, Screen } from "./screen";
import { Trail } from "./trail";

const SWITCHES = { time: "Time", weather: "Weather", bicycle: "Bicycle", can_surf: "Surf" };
const NOTICE_TICKS = { game: 150, warning: 480 };
const MOST_NOTICES = 4;
const MOST_TABLES = 8;

export interface Switch {
  label: string;
  variable: Variable;
  value: Value;
}

interface Running {
  build: Build;
  world: World;
  renderer: Renderer;
  /** How many of the renderer's warnings were told. */
  told: number;
}

export class Game extends Store {
  readonly controls = new Controls();
  prompt: Prompt | undefined;
  /** Among the prompt's options, or how far into its range. */
  choice = 0;
  notices: (Notice & { until: number })[] = [];
  place: Place | undefined;
  switches: Switch[] = [];
  /** Those in force on the player's map. */
  tables: TableOdds[] = [];

  #running: Running | undefined;
  #trail = new Trail();
  readonly #screen = new Screen();
  /** Counts ticks, during requests too. */
  #clock = 0;
  #hadControl = false;

  constructor(private readonly engine: Tallgrass) {
    super();
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** Takes a sound build for its own, and goes on there from where the player is. */
  moveInto(build: Build): void {
    const old = this.#running;
    const world = build.pack.createWorld();
    this.notices = this.notices.filter(({ kind }) => kind !== "warning");
    if (!old?.world.player()) this.#trail = new Trail();
    else
      for (const { message } of this.#trail.follow(old.world, world))
        this.#tell({ kind: "warning", text: message });
    this.#running = { build, world, renderer: this.engine.createRenderer(build.pack), told: 0 };
    old?.build.free();
    this.#enter(world);
  }

  restart(): void {
    if (!this.#running) return;
    this.#running.world.free();
    this.#running.world = this.#running.build.pack.createWorld();
    this.#trail = new Trail();
    this.#enter(this.#running.world);
  }

  close(): void {
    this.#running?.build.free();
    this.#running = this.prompt = this.place = undefined;
    this.notices = [];
    this.switches = [];
    this.tables = [];
    this.changed();
  }

  set(variable: string, value: Value): void {
    if (!this.#running) return;
    this.#trail.set(this.#running.world, variable, value);
    this.#survey(this.#running.world);
  }

  hold(source: string, button: Button): void {
    this.controls.hold(source, button);
    this.press(button);
  }

  /** Gives a press to the prompt if there is one, and otherwise to the world. */
  press(button: Button): void {
    if (!this.prompt) return this.controls.queue(button);
    const { range, options } = this.prompt;
    if (button === "action")
      return this.reply(range ? range.lowest + this.choice : options[this.choice]?.answer);
    const moves = range
      ? { up: 1, down: -1, right: 10, left: -10, run: 0 }
      : { up: -1, down: 1, right: 1, left: -1, run: 0 };
    this.choose(
      range
        ? this.choice + moves[button]
        : (this.choice + moves[button] + options.length) % options.length,
    );
  }

  choose(choice: number): void {
    const { range, options = [] } = this.prompt ?? {};
    const last = range ? range.highest - range.lowest : options.length - 1;
    this.choice = Math.max(Math.min(Math.round(choice) || 0, last), 0);
    this.changed();
  }

  reply(answer: Answer): void {
    if (!this.#running || !this.prompt) return;
    this.#trail.reply(this.#running.world, answer);
    this.prompt = undefined;
    this.choose(0);
  }

  tick(): void {
    this.#clock++;
    if (this.notices.some(({ until }) => until <= this.#clock)) {
      this.notices = this.notices.filter(({ until }) => until > this.#clock);
      this.changed();
    }
    const world = this.#running?.world;
    if (!world || !this.place || this.prompt) return;
    this.#trail.step(
      world,
      world.hasControl ? this.controls.take(world.player()?.facing) : undefined,
    );
    for (const event of world.events()) this.#tell(noticeOf(event));
    this.#attend(world);
    // A step or a script has ended, and may have changed the place or the variables.
    if (world.hasControl && !this.#hadControl) this.#survey(world);
    this.#hadControl = world.hasControl;
  }

  draw(canvas: HTMLCanvasElement): void {
    if (!this.#running) return;
    const { renderer, world, told } = this.#running;
    this.#screen.draw(renderer, world, this.#clock, canvas);
    const { warnings } = renderer;
    for (const { path, cause } of warnings.slice(told))
      this.#tell({ kind: "warning", text: `Cannot use the image ${path}: ${cause}` });
    this.#running.told = warnings.length;
  }

  drawSpecies(species: string, canvas: HTMLCanvasElement): void {
    if (this.#running) paint(canvas, this.#running.renderer.figure({ species }));
  }

  #enter(world: World): void {
    this.prompt = undefined;
    this.#attend(world);
    this.choose(this.choice);
    this.#survey(world);
  }

  /** Opens the prompt for a request, or answers one that needs none. */
  #attend(world: World): void {
    const request = world.request();
    if (!request) return;
    const answer = request.kind === "request" ? routineAnswer(request) : undefined;
    if (request.kind === "request" && answer !== undefined) {
      this.#tell({ kind: "game", text: summaryOf(request) });
      this.#trail.reply(world, answer);
    } else {
      this.prompt = promptOf(request, world.pack);
      this.controls.forgetPresses();
      this.changed();
    }
  }

  #survey(world: World): void {
    this.place = world.player()?.at;
    this.switches = Object.entries(SWITCHES)
      .map(([name, label]) => ({
        label,
        variable: world.pack.variable(name),
        value: world.get(name),
      }))
      .filter(({ variable }) => variable.type !== "number");
    this.tables = this.place ? this.#tablesOn(world, this.place.map) : [];
    this.changed();
  }

  #tablesOn(world: World, map: string): TableOdds[] {
    try {
      return this.engine
        .odds(world.pack, { map, world })
        .tables.filter(({ inForce }) => inForce)
        .slice(0, MOST_TABLES);
    } catch (error) {
      if (error instanceof TallgrassError) return []; // It has none, or one too large to work out.
      throw error;
    }
  }

  #tell(notice: Notice | undefined): void {
    if (!notice) return;
    const others = this.notices.filter(({ text }) => text !== notice.text);
    this.notices = [...others, { ...notice, until: this.#clock + NOTICE_TICKS[notice.kind] }].slice(
      -MOST_NOTICES,
    );
    this.changed();
  }
}
