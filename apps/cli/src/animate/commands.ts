// Carries out one line that is typed at the animator.

import {
  MachineError,
  type Bindings,
  type Diagnostic,
  type Fault,
  type Trace,
} from "@b-machines/kernel";
import {
  alternativesTo,
  brokenClauses,
  randomStep,
  type Animated,
  type SpecificationModel,
} from "@b-machines/engine";
import { diagnosticsOf, evaluate, takeCall } from "@b-machines/session";
import { usage } from "../refusals.ts";
import type { Verdict } from "../verdict.ts";
import {
  showBindings,
  showChoices,
  showHelp,
  showInvariant,
  showMismatch,
  showNothingEnabled,
  showOperations,
  showState,
  showStep,
  showUndone,
  showValue,
  withPrinted,
  type Answer,
} from "./display.ts";

export interface Reaction {
  readonly trace: Trace;
  readonly answer?: Answer | undefined;
  readonly errors?: readonly Diagnostic[];
  readonly verdict?: Verdict;
}

export interface Setting {
  readonly text: SpecificationModel | undefined;
  readonly overrides: Bindings;
  readonly seed: number;
}

const WITH_ARGUMENT = ["save", "eval", "random", "choose"];
export const COMMANDS = [
  ...WITH_ARGUMENT,
  ..."operations state constants invariant choices undo back help quit".split(" "),
];
const MAX_RANDOM_STEPS = 10_000;

/** A line as it was typed. Unless it has a command, it is a call, a comment or empty. */
interface Line {
  readonly text: string;
  readonly command?: string;
  readonly argument: string;
}

/** The machine's own operations come first, so any name is free for one. */
export function readLine({ setup }: Trace, text: string): Line {
  const [, colon, word = "", argument = ""] = /^(:?)([a-z]+|\?)(?:\s+|$)(.*)/.exec(text) ?? [];
  const isOperation = setup.model.declarations.operations.some(({ name }) => name === word);
  const isCall = (isOperation && !colon) || (argument !== "" && !WITH_ARGUMENT.includes(word));
  return isCall ? { text, argument: "" } : { text, command: word, argument };
}

/** One reaction, except that `random` has one for each of its steps. */
export function react(trace: Trace, line: Line, setting: Setting): Reaction[] {
  const { command, argument } = line;
  try {
    return command === "random"
      ? randomSteps(trace, count(argument || "1", MAX_RANDOM_STEPS), setting)
      : [single(trace, line, setting)];
  } catch (error) {
    if (error instanceof MachineError) return [{ trace, ...failure(error.faults) }];
    return [{ trace, errors: diagnosticsOf(error), verdict: "invalid" }];
  }
}

function single(trace: Trace, line: Line, { text, overrides, seed }: Setting): Reaction {
  const { command, argument } = line;
  const { setup } = trace;
  switch (command) {
    case "state":
      return { trace, answer: showState(trace, text) };
    case "constants":
      return { trace, answer: showBindings("constants", setup.constants) };
    case "invariant":
      return { trace, answer: showInvariant(trace) };
    case "operations":
      return { trace, answer: showOperations(trace) };
    case "eval":
      return { trace, answer: showValue(evaluate(trace, text, argument)) };
    case "choices":
      return { trace, answer: showChoices(alternativesTo(trace, overrides)) };
    case "choose": {
      const { choices } = alternativesTo(trace, overrides);
      const chosen = choices[count(argument, choices.length) - 1] ?? trace;
      const answer = chosen.lastStep ? showStep(chosen) : showState(chosen, text);
      return { trace: chosen, answer, ...failure(brokenClauses(chosen)) };
    }
    case "undo":
    case "back":
      return { trace: trace.undo(), answer: showUndone(trace) };
    case "help":
    case "?":
      return { trace, answer: showHelp };
    default:
      return /^(#|\/\/|$)/.test(line.text)
        ? { trace }
        : afterCall(trace, takeCall(trace, text, line.text, seed), text);
  }
}

function count(text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw usage(`give a number from 1 to ${most}`);
}

function randomSteps(start: Trace, steps: number, { text, seed }: Setting): Reaction[] {
  const reactions: Reaction[] = [];
  for (let trace = start; reactions.length < steps;) {
    const made = randomStep(trace, seed);
    if (!made) return [...reactions, { trace, answer: showNothingEnabled }];
    reactions.push(afterCall(trace, made, text, true));
    if (made.faults.length > 0) break;
    ({ trace } = made);
  }
  return reactions;
}

function afterCall(
  before: Trace,
  made: Animated,
  text: Setting["text"],
  isRandom = false,
): Reaction {
  const { trace, faults, printed } = made;
  const mismatch = faults[0]?.mismatch;
  const refusal = mismatch && showMismatch(before, text, mismatch);
  const answer = withPrinted(printed, trace === before ? refusal : showStep(trace, isRandom));
  return { trace, answer, ...failure(faults) };
}

export function failure(faults: readonly Fault[]): Pick<Reaction, "errors" | "verdict"> {
  if (faults.length === 0) return {};
  return {
    errors: faults.map(({ kind, message, place, mismatch }) => ({
      code: mismatch ? "refinement" : kind,
      message,
      ...(place && { notes: [{ message: "it is here", ...place }] }),
    })),
    verdict: faults.every(({ kind }) => kind === "limit") ? "undecided" : "fails",
  };
}
