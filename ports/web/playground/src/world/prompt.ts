// The words and options for each kind of request, as in the desktop player.
import type { Battle, Creature, Outcome, Pack, WorldRequest } from "tallgrass";
import { titled } from "../words";

export type Answer = number | Outcome | undefined;
type Named = Extract<WorldRequest, { kind: "request" }>;

export interface Prompt {
  speaker?: string;
  text: string;
  /** To show beside it. */
  species?: string[];
  options: { label: string; answer: Answer }[];
  /** In place of options that would be too many. */
  range?: { lowest: number; highest: number };
}

const MOST_OPTIONS = 6;
const SIGNS = { none: "", male: " ♂", female: " ♀" };

const described = ({ rare, species, gender, level }: Creature): string =>
  `a wild ${rare ? "rare " : ""}${species}${SIGNS[gender]}, level ${level}`;

const outcomes = (labels: Record<string, Outcome>) =>
  Object.entries(labels).map(([label, answer]) => ({ label, answer }));

function battlePrompt({ creatures, trainers, double }: Battle): Prompt {
  if (trainers.length > 0)
    return {
      text: `A ${double ? "double " : ""}battle with ${trainers.map(({ name }) => titled(name)).join(" and ")}.\nHow does it end?`,
      options: outcomes({ Win: "won", Lose: "lost", "Give up": "fled" }),
    };
  return {
    text: `You meet ${creatures.map(described).join(", and ")}.\nHow does the battle end?`,
    species: creatures.map(({ species }) => species),
    options: outcomes({ Win: "won", Lose: "lost", Catch: "caught", Flee: "fled" }),
  };
}

export function summaryOf(request: Named): string {
  const rest = Object.entries(request.arguments).map(([name, value]) => `${name} ${value}`);
  return titled(request.name) + (rest.length > 0 ? `: ${rest.join(", ")}` : "");
}

/** The answer to a request that leaves nothing to choose. */
export function routineAnswer({ lowest, highest }: Named): number | undefined {
  if (lowest === highest) return lowest;
  return highest - lowest === 2 ** 32 - 1 ? 0 : undefined;
}

function namedPrompt(request: Named): Prompt {
  const { lowest, highest } = request;
  const text = `${summaryOf(request)}\nWhat does the game answer, from ${lowest} to ${highest}?`;
  const length = highest - lowest + 1;
  if (length > MOST_OPTIONS) return { text, options: [], range: { lowest, highest } };
  return {
    text,
    options: Array.from({ length }, (_, index) => ({
      label: `${lowest + index}`,
      answer: lowest + index,
    })),
  };
}

export function promptOf(request: WorldRequest, pack: Pack): Prompt {
  if (request.kind === "battle") return battlePrompt(request);
  if (request.kind === "request") return namedPrompt(request);
  return {
    speaker:
      request.actor !== null && request.object !== null
        ? titled(pack.object(request.object).name)
        : "",
    text: request.text,
    options:
      request.kind === "ask"
        ? request.choices.map((label, answer) => ({ label, answer }))
        : [{ label: "Next", answer: undefined }],
  };
}
