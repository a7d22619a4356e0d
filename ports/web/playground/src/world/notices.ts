// What is told in a corner of the picture while play goes on.
import type { WorldEvent } from "tallgrass";
import { titled } from "../words";

export interface Notice {
  text: string;
  kind: "game" | "warning";
}

export function noticeOf(event: WorldEvent): Notice | undefined {
  const game = (text: string): Notice => ({ kind: "game", text: titled(text) });
  switch (event.kind) {
    case "warp":
    case "cross":
      return game(event.at.map);
    case "miss":
      return game(`${event.method}: nothing this time`);
    case "expire":
      return game(`${event.variable} has run out`);
    case "touch":
      return game(`reached ${event.object}`);
    case "blocked":
      return {
        kind: "warning",
        text: `${event.file}:${event.line}: this walk was blocked, and given up`,
      };
    case "error":
      return {
        kind: "warning",
        text: `${event.file}:${event.line}: this script never waits or ends, so it was stopped`,
      };
    default:
      return undefined;
  }
}
