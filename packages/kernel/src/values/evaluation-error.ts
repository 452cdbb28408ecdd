/** An expression that has no value, such as `last([])`, or whose value is too large to build. */
export class EvaluationError extends Error {
  override readonly name = "EvaluationError";
  readonly kind: "well_definedness" | "limit";

  constructor(kind: "well_definedness" | "limit", message: string) {
    super(message);
    this.kind = kind;
  }
}

export function isEvaluationError(error: unknown): error is EvaluationError {
  return error instanceof Error && error.name === "EvaluationError";
}
