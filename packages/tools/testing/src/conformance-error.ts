/** The code is not shown to behave as its machine does. The message has all that the fields have. */
export class ConformanceError extends Error {
  override readonly name = "ConformanceError";
  /** It is `invalid` if the fault is in the machine, and not in the code. */
  readonly verdict: "fails" | "undecided" | "invalid";
  /** The same seed gives the same calls. */
  readonly seed: number;
  readonly expected: string;
  readonly got: string;
  /** The machine's variables before the last call, in B notation. */
  readonly state: Readonly<Record<string, string>>;
  /** The text of a scenario file, with the calls and what the machine does on them. It is empty if no call is to blame. */
  readonly scenario: string;

  constructor(
    message: string,
    details: Omit<ConformanceError, keyof Error>,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.verdict = details.verdict;
    this.seed = details.seed;
    this.expected = details.expected;
    this.got = details.got;
    this.state = details.state;
    this.scenario = details.scenario;
  }
}
