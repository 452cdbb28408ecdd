import { compare as search, type CompareOptions, type Comparison } from "@b-machines/engine";
import { prove, type Solver } from "@b-machines/prover";
import type { Runnable } from "../project/opening.ts";
import { answerOf } from "../refusals.ts";
import { reportOfComparison, type ComparisonReport } from "./compare-report.ts";

interface CompareRequest extends CompareOptions {
  /** With one, machines that differ only in their invariants are proved to keep them. */
  readonly solver?: Solver | undefined;
  /** It is given, every so often, what to answer if the job's thread is ended now. */
  readonly onProgress?: (report: ComparisonReport) => void;
  /** It is asked as often. */
  readonly reasonToStop?: () => string | undefined;
}

const REPORT_EVERY_MS = 50;

export async function compare(
  reference: Runnable,
  other: Runnable,
  request: CompareRequest = {},
): Promise<ComparisonReport> {
  const { solver, onProgress, reasonToStop } = request;
  const reportOf = (result: Comparison) => reportOfComparison(reference, other, result);
  const slices = search(reference, other, request);
  let next = slices.next();
  if (!next.done && solver) {
    const first = next.value.soFar();
    onProgress?.(reportOf(first));
    const { proviso } = first;
    const isKept = async (machine: Runnable, clauses: readonly string[]) =>
      clauses.length === 0 || isProved(machine, solver);
    if (
      proviso &&
      (await isKept(other, proviso.clauses)) &&
      (await isKept(reference, proviso.referenceClauses))
    ) {
      const report = reportOf(proviso.outcome);
      return report.method ? { ...report, method: "proof" } : report;
    }
  }
  for (let toldAt = -Infinity, hadDifference = false; !next.done;) {
    const { hasDifference } = next.value;
    const isDue = hasDifference !== hadDifference || performance.now() - toldAt > REPORT_EVERY_MS;
    hadDifference = hasDifference;
    if (isDue) {
      onProgress?.(reportOf(next.value.soFar()));
      toldAt = performance.now();
    }
    next = slices.next(isDue ? reasonToStop?.() : undefined);
  }
  return reportOf(next.value);
}

/** What the prover cannot read is left to the search. */
async function isProved({ specification, sizes, overrides }: Runnable, solver: Solver) {
  if (!specification) return false;
  const options = { solver, maxint: sizes.maxint, minint: sizes.minint, overrides };
  const { value } = await answerOf(() => prove(specification, options));
  return value?.verdict === "holds";
}
