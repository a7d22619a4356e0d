// The compiler's errors and warnings.
import type { JSX } from "preact";
import type { Diagnostic } from "tallgrass";
import { count } from "./words";

const MOST_SHOWN = 100;

export const isError = (problem: Diagnostic): boolean => problem.severity === "error";

const linesBelow = (problem: Diagnostic): string[] =>
  problem.text
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.replace(/^ {4}/, ""));

/** What the compiler says after the quoted line and its caret. */
export const adviceOf = (problem: Diagnostic): string[] =>
  linesBelow(problem).slice(problem.line > 0 ? 2 : 0);

export function tally(problems: readonly Diagnostic[]): string {
  const errors = problems.filter(isError).length;
  const warnings = problems.length - errors;
  return [errors && count(errors, "error"), warnings && count(warnings, "warning")]
    .filter(Boolean)
    .join(", ");
}

export function Problems<Problem extends Diagnostic>(props: {
  problems: readonly Problem[];
  /** For a file that is not in sight. */
  quotesLines?: boolean;
  placeOf?: (problem: Problem) => string;
  onChoose?: (problem: Problem) => void;
}): JSX.Element {
  const {
    problems,
    onChoose,
    placeOf = ({ file, line }) => (line ? `${file}:${line}` : file),
  } = props;
  const errorsFirst = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  return (
    <ul class="problems">
      {errorsFirst.slice(0, MOST_SHOWN).map((problem, index) => {
        const more = props.quotesLines ? linesBelow(problem) : adviceOf(problem);
        const heading = (
          <>
            <span class="place">{placeOf(problem)}</span> {isError(problem) ? "" : "Warning: "}
            {problem.message}
          </>
        );
        return (
          <li key={index} class={problem.severity}>
            {onChoose ? (
              <button class="link" onClick={() => onChoose(problem)}>
                {heading}
              </button>
            ) : (
              heading
            )}
            {more.length > 0 && <pre>{more.join("\n")}</pre>}
          </li>
        );
      })}
      {problems.length > MOST_SHOWN && <li>and {problems.length - MOST_SHOWN} more</li>}
    </ul>
  );
}
