export const count = (number: number, noun: string, plural = `${noun}s`): string =>
  `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;

/** "old_rod" as "Old rod". */
export const titled = (name: string): string =>
  name.replaceAll("_", " ").replace(/^./u, (first) => first.toUpperCase());

/** A chance that is not quite none or all never reads as either. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0001) return "<0.01%";
  if (chance > 0.9999 && chance < 1 - 1e-9) return ">99.99%";
  return `${Number((chance * 100).toFixed(2))}%`;
}

export const levels = (range: { minLevel: number; maxLevel: number }): string =>
  range.minLevel === range.maxLevel ? `${range.minLevel}` : `${range.minLevel}–${range.maxLevel}`;

export function wait(steps: number): string {
  if (Number.isNaN(steps)) return "unknown";
  if (steps === Infinity) return "never";
  return steps.toLocaleString("en", { maximumFractionDigits: steps < 100 ? 1 : 0 });
}

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error);

/** Without what every species or map of a file begins with. */
export const shortName = (name: string): string => name.replace(/^(SPECIES|MAP)_(?=.)/, "");
