// ProB's MAXINT and MININT are far smaller than ours, so the two can differ on one machine and both be right.

import type { Bindings, Diagnostic } from "@b-machines/kernel";
import { placeOf, type Specification } from "@b-machines/language";
import { elaborate, relianceOnDefault, type SizeOptions } from "@b-machines/system";
import { Context } from "../evaluator/context.ts";
import { Fuel } from "../evaluator/fuel.ts";
import { sizedModelOf, type SpecificationModel } from "../evaluator/model.ts";
import { check } from "./check.ts";
import { finished } from "./finishing.ts";
import type { CheckOptions, CheckResult, Progress } from "./verdicts.ts";

const BOUNDS = [
  { name: "MAXINT", option: "maxint", inProB: 3 },
  { name: "MININT", option: "minint", inProB: -1 },
] as const;

/** The second search only decides the wording of a warning, so it is short. */
const SECOND_SEARCH = { slices: 2000, transitions: 20_000, steps: 1_000_000 };

interface Question extends SizeOptions {
  readonly overrides?: Bindings;
  /** What was asked of the first search, for another model of the same machine. */
  readonly optionsFor: (model: SpecificationModel) => CheckOptions;
}

/** A warning if a verdict rests on a default of MAXINT or MININT, unless a search with ProB's gives it too. */
export function defaultSizeWarnings(
  specification: Specification,
  verdict: CheckResult["verdict"],
  question: Question,
): Diagnostic[] {
  const bounds = BOUNDS.flatMap((bound) => {
    const mention =
      question[bound.option] === undefined && relianceOnDefault(specification, bound.name);
    return mention ? { ...bound, mention } : [];
  });
  const [first] = bounds;
  if (!first) return [];

  const { overrides = {} } = question;
  const sizes = Object.fromEntries(bounds.map(({ option, inProB }) => [option, inProB]));
  const system = elaborate(specification, { ...question, ...sizes }, overrides);
  const model = sizedModelOf(system, overrides, new Context(new Fuel(SECOND_SEARCH.steps)));
  const other = verdictOfShortSearch(model, { ...question.optionsFor(model), overrides });
  if (other === verdict) return [];

  const names = bounds.map(({ name }) => name).join(" and ");
  const values = bounds.map(({ name, inProB }) => `${name} = ${inProB}`).join(", ");
  const message =
    other === "undecided"
      ? `this verdict may turn on ${names}. ProB's defaults are smaller (${values}), so it may give another`
      : `this verdict turns on ${names}. With ProB's defaults (${values}), ${specification.name} ${other}`;
  return [{ code: "default-sizes", severity: "warning", message, ...placeOf(first.mention) }];
}

function verdictOfShortSearch(model: SpecificationModel, options: CheckOptions) {
  let slices = 0;
  const isLong = ({ transitions }: Progress) =>
    ++slices > SECOND_SEARCH.slices || transitions > SECOND_SEARCH.transitions;
  return finished(check(model, { ...options, compile: false }), isLong).verdict;
}
