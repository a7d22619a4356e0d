// Odds as bars, in a table that a screen reader can follow.
import type { ComponentChildren, JSX } from "preact";
import type { Table, TableOdds } from "tallgrass";
import { levels, percent, shortName, titled, wait } from "./words";

const RARE = 0.05 + 1e-9;

interface Figures {
  chance: number;
  minLevel: number;
  maxLevel: number;
  steps: number;
}

export interface Bar {
  key: string;
  label: ComponentChildren;
  /** Absent for what an edit took away. */
  now?: Figures;
  /** Present where there was an edit; null for what it brought. */
  before?: Figures | null;
  unit?: string;
}

export const unitOf = (table: Table): string => (table.stepped ? "steps" : "tries");

export function paceOf({ table, steps }: TableOdds): string {
  if (steps === Infinity) return "never met";
  return steps === 1 && !table.stepped
    ? "one at every try"
    : `one every ${wait(steps)} ${unitOf(table)}`;
}

function Changed({ now, before }: { now: string; before: string | undefined }): JSX.Element {
  return (
    <>
      {now}
      {before !== undefined && before !== now && (
        <del>
          <span class="unseen">was </span>
          {before}
        </del>
      )}
    </>
  );
}

function Line({ bar: { label, now, before, unit } }: { bar: Bar }): JSX.Element {
  const chance = now?.chance ?? 0;
  const oldChance = before === undefined ? undefined : (before?.chance ?? 0);
  const moved = oldChance !== undefined && percent(oldChance) !== percent(chance);
  return (
    <tr>
      <th scope="row">{label}</th>
      <td class="plot">
        <div class="track">
          <div
            class={chance > 0 && chance < RARE ? "bar rare" : "bar"}
            style={{ width: `${chance * 100}%` }}
          />
          {moved && <div class="before" style={{ left: `${oldChance * 100}%` }} />}
        </div>
      </td>
      <td class="chance">
        <Changed now={percent(chance)} before={moved ? percent(oldChance) : undefined} />
      </td>
      <td class="levels">
        <Changed now={now ? levels(now) : ""} before={before ? levels(before) : undefined} />
      </td>
      <td class="minor">
        {now && wait(now.steps)} {now && Number.isFinite(now.steps) && unit}
      </td>
    </tr>
  );
}

export function Chart({
  bars,
  heading,
  waitHeading,
}: {
  bars: Bar[];
  heading: string;
  waitHeading: string;
}): JSX.Element {
  return (
    <table class="chart">
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col" colSpan={2}>
            Chance
          </th>
          <th scope="col">Levels</th>
          <th scope="col" class="minor">
            {waitHeading}
          </th>
        </tr>
      </thead>
      <tbody>
        {bars.map((bar) => (
          <Line key={bar.key} bar={bar} />
        ))}
      </tbody>
    </table>
  );
}

/** One table's species, the likeliest first. `before` is the same table before it was edited. */
export function TableChart(props: {
  odds: TableOdds;
  before?: TableOdds;
  onSpecies?: (name: string) => void;
}): JSX.Element {
  const { odds, before, onSpecies } = props;
  const byName = (side?: TableOdds) => new Map(side?.species.map((one) => [one.species, one]));
  const [now, old] = [byName(odds), byName(before)];
  const bars = [...new Set([...now.keys(), ...old.keys()])]
    .map((name) => ({
      key: name,
      label:
        onSpecies && now.has(name) ? (
          <button class="link" onClick={() => onSpecies(name)}>
            {shortName(name)}
          </button>
        ) : (
          shortName(name)
        ),
      now: now.get(name),
      before: before && (old.get(name) ?? null),
    }))
    .sort((a, b) => (b.now?.chance ?? 0) - (a.now?.chance ?? 0));
  return (
    <>
      {bars.length > 0 && (
        <Chart bars={bars} heading="Species" waitHeading={titled(unitOf(odds.table))} />
      )}
      {odds.nothing > 0 && <p class="note">{percent(odds.nothing)} of draws give nothing.</p>}
      {bars.length === 0 && odds.nothing === 0 && <p class="note">This table has no rows.</p>}
    </>
  );
}
