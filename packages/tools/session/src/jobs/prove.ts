import { InputError, inNotation, loadTrace, saveTrace, transitionsOf } from "@b-machines/kernel";
import type { Development } from "@b-machines/language";
import {
  defaultSizeWarningsOfProof,
  describeObligation,
  describeProof,
  prove as proveAll,
  type Addition,
  type Obligation,
  type ProveOptions,
} from "@b-machines/prover";
import { formatSource } from "../editing/format.ts";
import { openSpecification, type Opened } from "../project/opening.ts";
import { stoppable } from "./stopping.ts";

interface ProveRequest extends Omit<
  ProveOptions,
  "maxint" | "minint" | "overrides" | "onDecided" | "implementations"
> {
  readonly title?: string;
  /** Its implementations are proved too. */
  readonly development?: Development | undefined;
  /** Asks for each obligation's `text` and `replay`, which take time to make. */
  readonly isDetailed?: boolean;
  readonly onProgress?: (decided: ObligationReport) => void;
  readonly signal?: AbortSignal;
}

export async function prove(machine: Opened, request: ProveRequest) {
  const { specification, text, sizes, overrides } = machine;
  const {
    title = specification.name,
    isDetailed = false,
    onProgress,
    signal,
    development,
  } = request;
  const options = { maxint: sizes.maxint, minint: sizes.minint, overrides };
  const obligations: ObligationReport[] = [];
  const proof = await proveAll(specification, {
    ...request,
    ...options,
    implementations: [...(development?.implementations.values() ?? [])].filter(
      (each) => each !== specification,
    ),
    solver: stoppable(request.solver, signal),
    onDecided(obligation) {
      const report = reportOf(obligation, machine, isDetailed);
      obligations.push(report);
      onProgress?.(report);
    },
  });
  const sizeWarnings = request.only
    ? []
    : defaultSizeWarningsOfProof(specification, proof, options);
  return {
    verdict: proof.verdict,
    headline: describeProof(title, proof),
    additions: proof.additions?.map(inStyle),
    warnings: [
      ...text.warnings,
      ...(development?.warnings ?? []),
      ...proof.warnings,
      ...sizeWarnings,
    ],
    notes: development ? describeDevelopment(development) : [],
    obligations,
  };
}

/** A file that was formatted stays so. In any other, only the new lines may differ. */
function inStyle(addition: Addition): Addition {
  const { file, before, after } = addition;
  const formatted = (text: string) => formatSource({ file, text }).text;
  return formatted(before) === before
    ? { ...addition, after: formatted(after) ?? after }
    : addition;
}

function describeDevelopment({ implementations, unimplemented }: Development): string[] {
  const pairs = [...implementations].map(([machine, { name }]) => `${machine} by ${name}`);
  return [
    ...(pairs.length > 0 ? [`Implemented: ${pairs.join(", ")}.`] : []),
    unimplemented.length > 0
      ? `No implementation yet: ${unimplemented.join(", ")}.`
      : "No machine lacks an implementation.",
  ];
}

export type ObligationReport = ReturnType<typeof reportOf>;

function reportOf(obligation: Obligation, machine: Opened, isDetailed: boolean) {
  const found = obligation.counterexample;
  return {
    ...obligation,
    text: isDetailed ? obligation.text() : "",
    details: describeObligation(obligation),
    replay: isDetailed ? replayOf(obligation, machine) : undefined,
    counterexample: found && {
      sets: found.sets,
      constants: inNotation(found.constants),
      state: inNotation(found.state),
      arguments: inNotation(found.args),
      choices: inNotation(found.choices),
      loops: inNotation(found.loops),
      reachable: found.isReachable,
      statesCleared: found.statesCleared,
      invariantWeak: found.isInvariantWeak,
      trace: found.trace && transitionsOf(found.trace),
    },
  };
}

/** A counterexample as the text of a trace's file. It is of the machine that has the obligation, which need not be the main one. */
function replayOf({ machine, counterexample }: Obligation, opened: Opened) {
  if (!counterexample?.trace) return undefined;
  const isMain = machine === opened.specification.name;
  const setSizes = Object.values(counterexample.sets);
  if (setSizes.length === 0)
    return { isMain, trace: saveTrace(counterexample.trace, { sizes: opened.sizes }) };
  // The solver chose each deferred set's size, and a trace records only one, with which it may not replay.
  const sizes = { ...opened.sizes, setSize: Math.max(...setSizes) };
  const trace = saveTrace(counterexample.trace, { sizes });
  try {
    loadTrace(openSpecification(opened.specification, { ...opened, sizes }).model, trace);
    return isMain ? { isMain, trace } : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}
