import type { MemberOf, StateOf, Step } from "@b-machines/kernel";
import { MOVE_REPORT } from "@b-machines/snakes-ladders";
import type { Game } from "./playability.ts";

export interface Turn {
  readonly number: number;
  readonly dice: number;
  readonly from: number;
  /** Where the throw led, before any snake or ladder. It may be past the last square. */
  readonly landing: number;
  readonly to: number;
  readonly report: MemberOf<typeof MOVE_REPORT>;
}

type Token = Pick<StateOf<Game>, "position" | "turns" | "lastThrow">;

/** The turn that a step was, if it was one, from its player's state before and after. */
export function turnOf(
  step: Pick<Step, "outputs"> | undefined,
  before: Token,
  after: Token,
): Turn | undefined {
  const report = step?.outputs["report"];
  if (!MOVE_REPORT.has(report) || report === "game_already_won") return undefined;
  const { position: from } = before;
  const { turns: number, lastThrow: dice, position: to } = after;
  return { number, dice, from, landing: from + dice, to, report };
}
