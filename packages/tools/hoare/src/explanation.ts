// Tells a false triple from a faulty proof of one, and says which step is the first to go wrong.

import type { Diagnostic } from "@b-machines/kernel";
import { placeOf, present, type Formula, type Span } from "@b-machines/language";
import { atLine, isAboutVariant, type Target } from "./conditions.ts";
import type { Attempt, Decided } from "./deciding.ts";
import { definednessIn } from "./definedness.ts";
import { evaluate } from "./evaluation.ts";
import { declarationOf, nodesIn, variablesIn } from "./formulas.ts";
import { callIn } from "./functions.ts";
import type { Failure } from "./step-checker.ts";
import { formulasIn, loopsIn, statementsIn, type Triple } from "./program.ts";
import { valueIn, valuesOf, type State } from "./state.ts";
import { print } from "./syntax/print.ts";
import type { Trials } from "./trials.ts";
import type { Condition, Counterexample, Sentence, Verification } from "./verification.ts";

type Explanation = Omit<Verification, "outline" | "invariants" | "weakestPrecondition">;

interface Remarks {
  /** How the precondition failed as the invariant of the loop that follows it. */
  readonly rejectedInvariant: Decided | undefined;
  readonly weakest: Formula | undefined;
}

const NO_INVARIANT = "it does not follow from the best invariant that was found";

export async function explain(
  { triple, invariants, decided: all }: Attempt,
  trials: Trials,
  { rejectedInvariant, weakest }: Remarks,
): Promise<Explanation> {
  const isOpen = ({ failure, whyUndecided }: Decided) =>
    failure !== undefined || whyUndecided !== undefined;
  const refutation = all.some(isOpen)
    ? await trials.counterexample(all.flatMap(({ failure }) => present(failure?.start)))
    : undefined;
  // If a guessed invariant fails, the verdict is undecided, unless a run breaks a claim that the author made.
  const broken =
    !refutation && all.some((each) => each.failure && isGuessed(each))
      ? await trials.brokenClaim()
      : undefined;
  const isBroken = ({ formula, role }: Target) =>
    formula === broken?.formula && (broken.role ?? role) === role;
  const decided = all.map((each) =>
    each.failure && isGuessed(each) && !refutation && !isBroken(each.target)
      ? { ...each, failure: undefined, whyUndecided: NO_INVARIANT }
      : each,
  );

  const conditions = named(decided);
  const wrong = decided.find(({ failure }) => failure);
  const verdict = refutation || wrong ? "fails" : decided.some(isOpen) ? "undecided" : "holds";
  const correctness = loopsIn(triple.program).every(({ variant }) => variant) ? "total" : "partial";
  const counterexample = refutation && counterexampleOf(triple, refutation);
  const isUnannotated = statementsIn(triple.program).every(
    ({ kind }) => kind !== "WHILE" && kind !== "assertion",
  );
  const summary: Sentence[] = [];
  const diagnostics: Diagnostic[] = [];
  const report = (code: string, span: Span, message: string, severity?: "warning") =>
    diagnostics.push({ code, message, ...placeOf(span), ...(severity && { severity }) });

  if (rejectedInvariant?.failure && !refutation) {
    const words =
      "the precondition is not an invariant of the loop that follows it, so one was looked for";
    report("not-an-invariant", rejectedInvariant.target.span, words, "warning");
    summary.push({
      words: `${capitalised(words)}. It is not kept from`,
      state: valuesOf(rejectedInvariant.failure.start),
    });
  }
  if (verdict === "holds")
    for (const [loop, found] of invariants)
      summary.push({
        words: `Found for the loop ${atLine(loop.span)}, the invariant`,
        formula: print(found),
      });
  if (weakest) {
    summary.push({
      words: isUnannotated
        ? "The weakest precondition is"
        : "For these invariants and assertions, the weakest precondition is",
      formula: print(weakest),
    });
  }
  if (refutation && counterexample) {
    const { at } = refutation.run;
    const span = at && "span" in at ? at.span : triple.post.span;
    const ending =
      counterexample.kind === "division"
        ? `divides by zero ${atLine(span)}`
        : "ends where the postcondition is false";
    report("false-triple", span, `the triple is false: a run ${ending}`);
    summary.push(
      { words: "The triple is false. Start the program in", state: counterexample.start },
      { words: `It ${ending}, in`, state: counterexample.end },
    );
    if (counterexample.kind === "postcondition")
      summary.push(...callsWithoutValue(triple.post.formula, refutation.run.state));
  }
  // A wrong step adds nothing to a refuting run, unless it is about a function or an assertion that the author wrote.
  if (
    wrong?.failure &&
    (wrong.target.definition ?? !(refutation && (isGuessed(wrong) || isUnannotated)))
  ) {
    const [code, span, fault] = faultOf(wrong);
    report(code, span, fault);
    if (!refutation)
      summary.push({ words: "The proof fails, though no run was found that refutes the triple." });
    summary.push({
      words: `The first wrong step is (${decided.indexOf(wrong) + 1}): ${fault}. This is shown by`,
      state: valuesOf(wrong.failure.start),
    });
  }
  if (verdict === "undecided") {
    const index = decided.findIndex(isOpen);
    const advice =
      decided[index]?.whyUndecided === NO_INVARIANT ? " Write an invariant just before WHILE." : "";
    summary.push({
      words: `Undecided. No run was found that makes the triple false, but (${index + 1}) is not proved: ${decided[index]?.whyUndecided ?? ""}.${advice}`,
    });
  }
  if (verdict === "holds") {
    const meaning =
      correctness === "total" ? "the program always ends" : "a loop with no VARIANT may never end";
    summary.push({
      words: `${triple.pre?.isDerived ? "From there the" : "The"} triple holds, with ${correctness} correctness: ${meaning}.`,
    });
  }
  return { verdict, correctness, summary, diagnostics, conditions, counterexample };
}

/** A postcondition that looks true is puzzling when it is false only for want of a value. */
function callsWithoutValue(post: Formula, end: State): Sentence[] {
  const { node } =
    definednessIn(post).find(({ condition }) => evaluate(condition, end) === false) ?? {};
  return node && nodesIn(node).some(callIn)
    ? [
        {
          words: "The postcondition is false there because this part of it has no value:",
          formula: print(node),
        },
      ]
    : [];
}

/** Whether it is about an invariant that the author did not give, or rests on one. */
function isGuessed({ known, target: { loop, role } }: Decided): boolean {
  const inner = role === "lowered" ? loopsIn(loop?.body ?? []) : [];
  return [...present(known.loop), ...present(loop), ...inner].some(({ invariant }) => !invariant);
}

function faultOf({ known, target }: Decided): [code: string, span: Span, message: string] {
  const { role, span, name } = target;
  const invariant = known.loop?.invariant?.span;
  if (role === "entry")
    return [
      "invariant-not-established",
      span,
      `the invariant ${atLine(span)} need not hold when its loop starts`,
    ];
  if (role === "kept" && invariant === span)
    return ["invariant-not-kept", span, `the invariant ${atLine(span)} is not kept`];
  if (isAboutVariant(target)) {
    const fault = role === "bounded" ? "can be negative" : "need not be lowered";
    return [
      "variant",
      span,
      `the variant ${atLine(span)} ${fault}${invariant ? ", as far as the invariant tells" : ""}`,
    ];
  }
  if (role === "recursion")
    return [
      "variant",
      span,
      `the call ${atLine(span)} need not lower its function's variant, or that can be negative`,
    ];
  if (role === "domain")
    return [
      "outside-domain",
      span,
      `the call ${atLine(span)} can be outside its function's domain`,
    ];
  if (role === "division") return ["division-by-zero", span, `nothing shows that ${name}`];
  if (role === "postcondition" && invariant)
    return [
      "invariant-too-weak",
      invariant,
      `the invariant ${atLine(invariant)} is too weak to give the postcondition`,
    ];
  const subject =
    role === "postcondition"
      ? "the postcondition"
      : `the ${role === "kept" ? "invariant" : "assertion"} ${atLine(span)}`;
  return ["wrong-step", span, `${subject} does not follow from ${known.source}`];
}

function named(decided: readonly Decided[]): Condition[] {
  const counts = new Map<string, number>();
  return decided.map(({ known, target, weakest, failure, whyUndecided }) => {
    const name = known.branch ? `${target.name}, through the ${known.branch}` : target.name;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return {
      name: count === 1 ? name : `${name} (${count})`,
      verdict: failure ? "refuted" : whyUndecided ? "undecided" : "proved",
      premise: print(known.formula),
      conclusion: weakest ? print(weakest.literal) : "...",
      place: placeOf(target.span),
      ...(failure && { state: valuesOf(failure.start) }),
      ...(whyUndecided && { reason: whyUndecided }),
    };
  });
}

function counterexampleOf(triple: Triple, { start, run }: Failure): Counterexample {
  const variables = variablesIn(...formulasIn(triple)).map(declarationOf);
  const whole = (state: State) =>
    valuesOf(new Map(variables.map((each) => [each, valueIn(state, each)])));
  return {
    start: whole(start),
    end: whole(run.state),
    kind: run.outcome === "division" ? "division" : "postcondition",
  };
}

const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
