// Does one machine do all that another does? The texts are read first, and then the states are searched.

import { InputError } from "@b-machines/kernel";
import { traceTo } from "../monitor.ts";
import { compareConstants, type ConstantsCompared } from "./constants.ts";
import { Renaming } from "./renaming/renaming.ts";
import { Search } from "./search.ts";
import { Side } from "./side.ts";
import { likenessOf } from "./text/likeness.ts";
import { addedOperation, identityOn } from "./translation.ts";
import type { Compared, CompareOptions, Comparison, ComparisonProgress } from "./verdicts.ts";

type Slices = Generator<ComparisonProgress, Comparison, string | undefined>;

const NOT_SEARCHED = { cuts: [], states: 0, walkSteps: 0 };

/**
 * Whether `other` takes every sequence of calls that `reference` takes, with outputs that it could give. It runs in
 * slices, and yields after each. The caller may pass `next` a reason to stop.
 * Throws an `InputError` if the reference cannot start.
 */
export function* compare(
  reference: Compared,
  other: Compared,
  options: CompareOptions = {},
): Generator<ComparisonProgress, Comparison, string | undefined> {
  const [ours, theirs] = [new Side(reference), new Side(other)];
  if (ours.startFault) {
    const { message, place } = ours.startFault;
    throw new InputError({
      code: "faulty-reference",
      message: `the reference cannot start: ${message}`,
      ...place,
    });
  }
  const constants = options.constants && !theirs.startFault ? compareConstants(ours, theirs) : {};
  const at = ours.start?.members[0];
  if (constants.change !== undefined && at) {
    const got = { kind: "constants", reason: constants.change } as const;
    const difference = { trace: traceTo(at), call: undefined, expected: [], got, isShortest: true };
    return { ...NOT_SEARCHED, verdict: "fails", difference };
  }
  return yield* compareCalls(ours, theirs, options, (result) => withConstants(result, constants));
}

function* compareCalls(
  reference: Side,
  other: Side,
  options: CompareOptions,
  finish: (result: Comparison) => Comparison,
): Slices {
  const { rename = false } = options;
  const likeness = likenessOf(reference, other, rename);
  const mapping = likeness?.mapping ?? identityOn(reference.model);
  const extension = addedOperation(other.model, mapping);
  const relation = extension !== undefined || likeness?.isWeakened ? "extends" : "same";
  const byText: Comparison = {
    ...NOT_SEARCHED,
    verdict: "holds",
    method: "text",
    relation,
    extension,
    ...(rename && { mapping }),
  };
  const { newClauses: clauses = [], lostClauses: referenceClauses = [] } = likeness ?? {};
  const proviso =
    clauses.length + referenceClauses.length > 0
      ? { clauses, referenceClauses, outcome: byText }
      : undefined;
  if (likeness && !proviso && (!likeness.isWeakened || extension !== undefined))
    return finish(byText);

  // Where the texts show that it holds, the search is for whether the two are the same, and for a fault in the reference.
  const isShown = likeness !== undefined && clauses.length === 0;
  const search =
    rename && !isShown
      ? new Renaming(reference, other, options)
      : new Search(reference, other, mapping, options);
  const answer = (reason?: string): Comparison => {
    const result = { ...(rename && { mapping }), ...search.result };
    if (result.verdict !== "undecided") return finish(result);
    if (isShown && !result.referenceFault)
      return finish({ ...byText, relation: "extends", extension: result.extension, proviso });
    const cuts = reason === undefined ? result.cuts : [...result.cuts, reason];
    return finish({ ...result, cuts, proviso });
  };
  const soFar = () => answer();
  const slices = search.run();
  do {
    const reason = yield { hasDifference: search.hasDifference, soFar };
    if (reason !== undefined) return answer(reason);
    if (isShown && !proviso && search.result.extension !== undefined) break;
  } while (!slices.next().done);
  return answer();
}

function withConstants(result: Comparison, constants: ConstantsCompared): Comparison {
  const { doubt } = constants;
  if (result.verdict === "fails") return result;
  const extension = result.extension ?? constants.extension;
  const proviso = result.proviso && {
    ...result.proviso,
    outcome: withConstants(result.proviso.outcome, constants),
  };
  if (result.verdict === "holds" && doubt === undefined)
    return {
      ...result,
      extension,
      proviso,
      relation: extension === undefined ? result.relation : "extends",
    };
  const cuts = [...result.cuts, ...(doubt === undefined ? [] : [doubt])];
  return {
    ...result,
    verdict: "undecided",
    relation: undefined,
    method: undefined,
    extension,
    proviso,
    cuts,
  };
}
