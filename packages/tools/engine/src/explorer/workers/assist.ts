// The other threads' side of a search on several threads.

import type { Model } from "@b-machines/kernel";
import { compileMachine } from "../../compiler/index.ts";
import type { SpecificationModel } from "../../evaluator/model.ts";
import { Expander } from "../expander.ts";
import { PackedStates } from "../packed-states.ts";
import { withScope } from "../space.ts";
import type { Brief, CheckOptions } from "../verdicts.ts";
import { Board } from "./board.ts";
import type { Shared } from "./crew.ts";
import { fill } from "./filling.ts";

/**
 * Works for the check that gave the brief, and returns when that ends. It must be given the same
 * machine, overrides, scope and goal.
 */
export function assist(
  model: Model | SpecificationModel,
  options: CheckOptions,
  brief: Brief,
): void {
  const assistant = assistantFor(model, options, brief as Shared);
  while (assistant?.board.waitForOffer()) assistant.takeOne();
}

/** `takeOne` does one stretch, if there is any, and gives the number of states that it expanded. */
export function assistantFor(
  model: Model | SpecificationModel,
  options: CheckOptions,
  shared: Shared,
): { board: Board; takeOne: () => number } | undefined {
  const all = model.setUp(options.overrides ?? {});
  if (all.kind !== "outcomes") return undefined;
  const setups = shared.setups.flatMap((place) => all.choices[place] ?? []);
  const machine = compileMachine(setups, withScope(model, options), shared.lists);
  if (!machine) return undefined;
  const states = new PackedStates(machine, setups, undefined, shared.states);
  const board = new Board(states.rows.width, shared.board);
  const expander = new Expander(states);

  const takeOne = () => {
    const stretch = board.take();
    if (stretch === undefined) return 0;
    const tray = board.trayOf(stretch).read();
    try {
      states.follow(board.states);
      machine.compilation.codecs.lists.visit(() =>
        fill(tray, expander, states.rows, board.isDrained),
      );
      // The leader comes to the state that covered these, and notes them, before any later state.
      machine.successors.report();
      return tray.batch.count;
    } finally {
      tray.finish();
    }
  };
  return { board, takeOne };
}
