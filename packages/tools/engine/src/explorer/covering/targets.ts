// What a set of tests should reach: every operation, every branch and every report.

import { format, type Model, type Step } from "@b-machines/kernel";
import type { Span } from "@b-machines/language";
import type { Substitution } from "@b-machines/system";
import { compiledOf } from "../../evaluator/model.ts";
import { reportsOf } from "../coverage.ts";
import { forksOf, type Fork } from "./forks.ts";

export interface Target {
  readonly key: string;
  /** An `outcome` is one of the ways in which a CHOICE or a SELECT can go, and a `refusal` is a call that is not enabled. */
  readonly kind: "operation" | "branch" | "report" | "outcome" | "refusal";
  /** The operation, the report, or the condition under which the branch is taken. */
  readonly text: string;
  readonly span?: Span;
}

const MAX_OUTCOMES = 6;

export class Targets {
  /** Those that the text shows. Outcomes, refusals and each operation's own reports are taken where they are met. */
  readonly wanted: readonly Target[];
  readonly #forks = new Map<string, Fork[]>();
  readonly #reports: ReadonlySet<string>;

  constructor(model: Model) {
    const { operations } = model.declarations;
    for (const [name, { body }] of compiledOf(model)?.program.environment.system.operations ?? [])
      this.#forks.set(name, forksOf(body));
    this.#reports = reportsOf(model);
    const all = operations.flatMap(({ name }) => [
      operationTarget(name),
      ...(this.#forks.get(name) ?? []).map(branchTarget),
    ]);
    this.wanted = [
      ...new Map(all.map((each) => [each.key, each])).values(),
      ...[...this.#reports].map((report) => reportTarget("", report)),
    ];
  }

  /** From the outermost to the innermost. The `branches` are those of all the call's outcomes, of which the step is number `outcome`. */
  reachedBy(
    { operation, outputs }: Step,
    branches: readonly Substitution[],
    outcome = 0,
  ): Target[] {
    const taken = this.#taken(operation, branches);
    const contested = contestedAmong(taken).filter(({ isChoice }) => isChoice);
    const choice = contested.map(({ key }) => key).join();
    const reports = Object.entries(outputs).flatMap(([name, value]) => {
      const isReport = typeof value === "string" && this.#reports.has(value);
      const own =
        isReport || typeof value === "boolean"
          ? [reportTarget(`${operation} ${name}`, format(value))]
          : [];
      return isReport ? [reportTarget("", value), ...own] : own;
    });
    return [
      operationTarget(operation),
      ...taken.map(branchTarget),
      ...(choice && outcome < MAX_OUTCOMES
        ? [{ key: `${choice} ${outcome}`, kind: "outcome", text: String(outcome + 1) } as const]
        : []),
      ...reports,
    ];
  }

  /** Where the outcomes of a call take different branches of an IF, it is unclear which took those, and any after them. */
  unclearAmong(operation: string, branches: readonly Substitution[]): Set<string> {
    const taken = this.#taken(operation, branches);
    const contested = contestedAmong(taken);
    const first = taken.findIndex((each) => !each.isChoice && contested.includes(each));
    return new Set(first < 0 ? [] : taken.slice(first).map(({ key }) => key));
  }

  #taken(operation: string, branches: readonly Substitution[]): Fork[] {
    const entered = new Set(branches);
    return (this.#forks.get(operation) ?? []).filter(({ body }) => entered.has(body));
  }
}

const contestedAmong = (taken: readonly Fork[]) =>
  taken.filter((fork) => taken.some((other) => other !== fork && other.rivals === fork.rivals));

const operationTarget = (name: string): Target => ({ key: name, kind: "operation", text: name });

const reportTarget = (owner: string, text: string): Target => ({
  key: `${owner} --> ${text}`,
  kind: "report",
  text,
});

const branchTarget = ({ key, condition, body: { span } }: Fork): Target => ({
  key,
  kind: "branch",
  text: condition,
  span,
});
