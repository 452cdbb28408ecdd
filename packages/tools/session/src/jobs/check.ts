import {
  assist,
  check as search,
  checkTemporal,
  defaultSizeWarnings,
  type Brief,
  type CheckOptions,
  type CheckResult,
  type Progress,
  type SpecificationModel,
} from "@b-machines/engine";
import { InputError, saveTrace, type TraceNotes } from "@b-machines/kernel";
import type { Runnable } from "../project/opening.ts";
import { noSpecification } from "../refusals.ts";
import { reportOf, unfinishedReport, type CheckReport } from "./check-report.ts";

/** The text of a predicate, and what a message calls it. */
type Predicate = readonly [text: string | undefined, origin: string];

interface CheckRequest extends Omit<CheckOptions, "overrides" | "scope" | "goal" | "onStart"> {
  readonly title?: string;
  readonly scope?: Predicate;
  readonly goal?: Predicate;
  /** Temporal formulas, or the names of definitions that hold them. With any, deadlock is not looked for. */
  readonly ltl?: readonly string[] | undefined;
  /** Asks for the way as the text of a trace's file, with these notes. */
  readonly save?: TraceNotes | undefined;
  /** It is given, every so often, what to answer if the job's thread is ended now. */
  readonly onProgress?: (report: CheckReport) => void;
  /** It is asked as often, once the search is under way. */
  readonly reasonToStop?: (progress: Progress) => string | undefined;
}

type Queries = Pick<CheckRequest, "scope" | "goal">;

const REPORT_EVERY_MS = 50;
/** Progress is reported after each of the first slices, so that a search that gets stuck early still says how far it came. */
const FIRST_SLICES = 16;

export function check(machine: Runnable, request: CheckRequest = {}): CheckReport {
  const { model, text, specification, sizes, overrides } = machine;
  const { title = model.name, ltl = [], save, onProgress, reasonToStop } = request;
  if (ltl.length > 0 && (request.goal?.[0] !== undefined || request.symmetry))
    throw new InputError({
      code: "usage",
      message: `a temporal formula cannot be checked with ${request.symmetry ? "symmetry, since a loop between two classes of states need not be a loop of the machine" : "a goal"}`,
    });
  const optionsFor = (written: SpecificationModel | undefined) => ({
    ...request,
    ...queriesOf(machine, written, request),
  });

  let soFar: (() => CheckResult) | undefined;
  const options = { ...optionsFor(text), onStart: (peek: () => CheckResult) => (soFar = peek) };
  const slices =
    ltl.length > 0 ? checkTemporal(model, ltl, { ...options, text }) : search(model, options);
  const tell = () => onProgress?.(unfinishedReport(title, machine, soFar?.()));
  tell();
  let next = slices.next();
  for (let count = 0, toldAt = 0; !next.done; count++) {
    const isDue = count < FIRST_SLICES || performance.now() - toldAt > REPORT_EVERY_MS;
    if (isDue) {
      tell();
      toldAt = performance.now();
    }
    next = slices.next(isDue && count >= FIRST_SLICES ? reasonToStop?.(next.value) : undefined);
  }

  const trace = next.value.fault?.trace ?? next.value.goal;
  const saved = save && trace && saveTrace(trace, { sizes, ...save });
  const report = { ...reportOf(title, machine, next.value), saved };
  if (!specification || model !== text || ltl.length > 0) return report;
  const sizeWarnings = defaultSizeWarnings(specification, report.verdict, {
    ...sizes,
    overrides,
    optionsFor(other) {
      // The verdict stands even if the second search is stopped, since that only adds a warning.
      onProgress?.(report);
      return optionsFor(other);
    },
  });
  return { ...report, warnings: [...report.warnings, ...sizeWarnings] };
}

/** In another thread: works for the check that gave the brief, which had the same machine, scope and goal. */
export function assistCheck(machine: Runnable, request: Queries, brief: Brief): void {
  assist(machine.model, queriesOf(machine, machine.text, request), brief);
}

function queriesOf(
  { model, overrides }: Runnable,
  written: SpecificationModel | undefined,
  request: Queries,
) {
  const query = ([formula, origin]: Predicate = [undefined, ""]) => {
    if (formula === undefined) return undefined;
    if (!written) throw noSpecification(model.name, origin);
    return written.query(formula, "predicate", origin);
  };
  // A TypeScript machine has the scope of its B.
  const scope = query(request.scope) ?? written?.scope();
  return { overrides, scope, goal: query(request.goal) };
}
