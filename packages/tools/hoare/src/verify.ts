import { InputError } from "@b-machines/kernel";
import { locate, placeOf, type Source } from "@b-machines/language";
import { DEFAULT_EFFORT } from "@b-machines/prover";
import { admit } from "./admission.ts";
import { decide, type Attempt } from "./deciding.ts";
import { explain } from "./explanation.ts";
import { inferInvariants } from "./inference/index.ts";
import { StepChecker } from "./step-checker.ts";
import { outlineOf, type Invariants } from "./outline.ts";
import { loopsIn, type Triple } from "./program.ts";
import { parseTriple } from "./syntax/parser.ts";
import { print } from "./syntax/print.ts";
import { Trials } from "./trials.ts";
import type { Verification, VerifyOptions } from "./verification.ts";

/** A question whose answer decides no verdict, as in looking for an invariant, gets this share of the effort. */
const SHARE_FOR_GUESSES = 0.1;

/** Verifies the Hoare triple in a file. Throws an `InputError` if the file is ill-formed. */
export async function verify(
  source: Source,
  { solver, effort = DEFAULT_EFFORT, wp = false }: VerifyOptions,
): Promise<Verification> {
  const written = parseTriple(source, !wp);
  const [means, forGuesses] = [
    { solver, effort },
    { solver, effort: Math.ceil(effort * SHARE_FOR_GUESSES) },
  ];
  const functions = await admit(written.definitions, means, forGuesses);
  const checker = new StepChecker(means, functions.admitted);
  const lowEffort = new StepChecker(forGuesses, functions.admitted);
  const areAllAdmitted = functions.admitted.length === written.definitions.length;

  const attempt = async (given: Triple): Promise<Attempt> => {
    // No invariant could make the triple hold while a definition is in doubt.
    const invariants: Invariants = areAllAdmitted
      ? await inferInvariants(given, lowEffort)
      : new Map();
    const triple = {
      ...given,
      pre: given.pre ?? { ...given.post, formula: weakestOf(given, invariants), isDerived: true },
    };
    const outline = outlineOf(triple, invariants, true);
    return {
      triple,
      invariants,
      outline,
      decided: [...functions.decided, ...(await decide(outline.implications, checker, lowEffort))],
    };
  };

  const withInvariant = withPreconditionAsInvariant(written);
  const first = await attempt(withInvariant ?? written);
  const rejectedInvariant =
    withInvariant &&
    first.decided.find(
      ({ target, failure }) =>
        failure && target.role === "kept" && target.span === written.pre?.span,
    );
  const final = withInvariant && rejectedInvariant ? await attempt(written) : first;

  const { triple, invariants, outline } = final;
  const loops = loopsIn(triple.program);
  const lines = [...functions.lines, ...outline.lines];
  const numbers = new Map(
    lines.flatMap((each) => each.implications).map((each, index) => [each, index + 1]),
  );
  const weakest = !wp
    ? undefined
    : written.pre
      ? weakestOf(triple, invariants)
      : triple.pre?.formula;
  return {
    ...(await explain(final, new Trials(triple, checker), { rejectedInvariant, weakest })),
    outline: lines.map(({ implications, ...line }) => ({
      ...line,
      conditions: implications.flatMap((each) => numbers.get(each) ?? []),
    })),
    invariants: loops.flatMap((loop) => {
      const invariant = loop.invariant?.formula ?? invariants.get(loop);
      return invariant
        ? { line: locate(loop.span).line, invariant: print(invariant), found: !loop.invariant }
        : [];
    }),
    weakestPrecondition: weakest && print(weakest),
  };
}

function weakestOf(triple: Triple, invariants: Invariants) {
  const { needed } = outlineOf({ ...triple, pre: undefined }, invariants, true);
  if (needed) return needed;
  throw new InputError({
    code: "too-large",
    message: "the weakest precondition of this is too long to write out",
    ...placeOf(triple.post.span),
  });
}

/** In `[P] WHILE ...`, P is the assertion just before the loop, so it is tried as the loop's invariant. */
function withPreconditionAsInvariant(triple: Triple): Triple | undefined {
  const {
    pre,
    program: [first, ...rest],
  } = triple;
  return pre && first?.kind === "WHILE" && !first.invariant
    ? { ...triple, program: [{ ...first, invariant: pre }, ...rest] }
    : undefined;
}
