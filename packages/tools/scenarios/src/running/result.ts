/** What came of running one scenario on one machine. */
export interface ScenarioResult {
  readonly name: string;
  /** It is `invalid` if a step makes no sense on this machine, such as a call of an operation that it lacks. */
  readonly verdict: "holds" | "fails" | "invalid" | "undecided";
  /** Unless it holds: the step that could not be taken, with its line. A fault at the start has the scenario's own line. */
  readonly line?: number | undefined;
  readonly step?: string | undefined;
  /** If it fails. */
  readonly expected?: string;
  readonly got?: string;
  /** If it is invalid or undecided: why. */
  readonly reason?: string;
  /** The variables in B notation, as that step left them, or before it if it was not taken. */
  readonly state?: Readonly<Record<string, string>>;
  /** If it was asked for: the steps that were taken. */
  readonly transcript?: readonly TakenStep[];
}

/** A step as it is written, with the outputs that came and the variables that it changed. */
export interface TakenStep {
  readonly step: string;
  readonly outputs: string;
  readonly changes: Readonly<Record<string, string>>;
}
