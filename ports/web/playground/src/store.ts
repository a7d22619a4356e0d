import { useLayoutEffect, useReducer } from "preact/hooks";

/** State that lives outside the components, which are drawn again when it has `changed`. */
export class Store {
  readonly #listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }
}

export function useStore(store: Store): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => store.subscribe(redraw), [store, redraw]);
}

/**
 * Runs a job after an edit, once for a burst of them. It waits twice as long as the job last took,
 * so a small file answers at once and a large one does not hold up the typing.
 */
export class Pacer {
  #timer: number | undefined;
  #cost = 0;

  constructor(private readonly job: () => void) {}

  soon(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.now(), Math.min(2 * this.#cost, 250));
  }

  now(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const start = performance.now();
    this.job();
    this.#cost = performance.now() - start;
  }

  /** Runs the job now if it is due to. */
  flush(): void {
    if (this.#timer !== undefined) this.now();
  }
}
