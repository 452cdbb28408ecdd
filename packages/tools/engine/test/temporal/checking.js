import { formatCall } from "../../src/explorer/call.ts";
import { finished } from "../../src/explorer/finishing.ts";
import { checkTemporal } from "../../src/explorer/temporal/check.ts";

export const checked = (model, formula, options) =>
  finished(checkTemporal(model, [formula].flat(), options));

/** Such as `a (b c)` for a run that repeats b and c, and `a b ...` for one that may go on in any way. */
export function runOf({ fault, lasso }) {
  const calls = fault.trace.steps().map(formatCall);
  const loop = lasso.loop === undefined ? [] : [`(${calls.splice(lasso.loop).join(" ")})`];
  return [...calls, ...loop, ...(lasso.isOpen ? ["..."] : [])].join(" ");
}
