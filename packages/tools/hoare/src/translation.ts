// Statements as steps without loops.

import { INTEGER, type Formula } from "@b-machines/language";
import { declared, FALSE, integer, nameOf, not, predicate } from "@b-machines/system";
import { definednessIn } from "./definedness.ts";
import { primed } from "./formulas.ts";
import { evaluatedBy, type Assertion, type Loop, type Statement, type Step } from "./program.ts";

export const assume = (formula: Formula): Step => ({ kind: "assume", formula });
export const check = (formula: Formula): Step => ({ kind: "check", formula });

/** `instead` gives the steps that replace each assertion and loop, and `before` those that precede any other statement. */
export function stepsOf(
  block: readonly Statement[],
  instead: (statement: Assertion | Loop) => Step[],
  before: (statement: Statement) => Step[] = () => [],
): Step[] {
  return block.flatMap((each): Step[] => {
    if (each.kind === "skip") return [];
    if (each.kind === "assertion" || each.kind === "WHILE") return instead(each);
    if (each.kind === ":=") return [...before(each), each];
    return [
      ...before(each),
      {
        ...each,
        then: stepsOf(each.then, instead, before),
        otherwise: stepsOf(each.otherwise, instead, before),
      },
    ];
  });
}

/**
 * The steps that check a variant: `bounded` and `noted` go before the loop's body, and `lowered` after it.
 * `taken` has the names that are in use.
 */
export function variantChecks(
  loop: Loop,
  variant: Formula,
  taken: readonly Formula[],
): { bounded: Step; noted: Step; lowered: Step } {
  const earlier = primed(nameOf(declared("variant", INTEGER, "local variable")), taken);
  return {
    bounded: check(predicate(">=", variant, integer(0))),
    noted: { kind: ":=", span: loop.span, variable: earlier, value: variant },
    lowered: check(predicate("<", variant, earlier)),
  };
}

const MAX_UNROLLED = 1500;

/** The runs in which no loop goes round more than so often, with their divisions checked. Nothing if they are too long. */
export function unrolled(program: readonly Statement[], rounds: number): Step[] | undefined {
  let size = 0;
  const divisions = (statement: Statement) => {
    size++;
    return evaluatedBy(statement)
      .flatMap(definednessIn)
      .map(({ condition }) => check(condition));
  };
  const round = (loop: Loop, left: number): Step[] => {
    if (size > MAX_UNROLLED) return [assume(FALSE)];
    if (left === 0) return [...divisions(loop), assume(not(loop.guard))];
    const then = [...block(loop.body), ...round(loop, left - 1)];
    return [
      ...divisions(loop),
      { kind: "IF", span: loop.span, guard: loop.guard, then, otherwise: [] },
    ];
  };
  const block = (statements: readonly Statement[]) =>
    stepsOf(statements, (each) => (each.kind === "WHILE" ? round(each, rounds) : []), divisions);
  const steps = block(program);
  return size > MAX_UNROLLED ? undefined : steps;
}
