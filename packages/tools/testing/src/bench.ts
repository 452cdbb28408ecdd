// What all the trials of some code against one machine share.

import { InputError, type Bindings } from "@b-machines/kernel";
import { possibleStarts, type Possibilities } from "@b-machines/tools/explorer";
import type { AnyAdapter } from "./adapter.ts";
import { Driver } from "./driver.ts";
import { common } from "./finding.ts";
import type { Target } from "./target.ts";

export interface Bench {
  readonly target: Target;
  readonly driver: Driver;
  readonly starts: Possibilities;
  /** The constants that are the same in every start that was listed. The code is told these. */
  readonly settled: Bindings;
  /** The names whose values are enough to know the machine's state, whatever choices were not listed. */
  readonly uncertain: readonly string[];
}

/** As many as there can be starts. */
const MAX_SETUPS = 20_000;

/** Throws an `InputError` if the machine cannot start. */
export function benchFor(target: Target, adapter: AnyAdapter): Bench {
  const { model, overrides } = target;
  const starts = possibleStarts(model, overrides);
  const [setback] = [...starts.broken, ...(starts.taken.length > 0 ? [] : starts.refused)];
  const fault = setback?.fault();
  if (fault) throw new InputError({ code: fault.kind, message: fault.message, ...fault.place });

  const setups = model.setUp(overrides, MAX_SETUPS);
  const isListed = setups.kind === "outcomes" && setups.complete;
  const choices = setups.kind === "outcomes" ? setups.choices : [];
  const settled = { ...overrides, ...common(choices.map(({ constants }) => constants)) };
  const { variables, constants } = model.declarations;
  // A list of starts that was cut short may lack some choices of constants, even if those could be listed.
  const open =
    starts.cut === undefined
      ? []
      : constants.filter(
          ({ name, derived }) => !derived && !Object.hasOwn(isListed ? settled : overrides, name),
        );
  const uncertain = [...variables, ...open].map(({ name }) => name);
  return { target, driver: new Driver(adapter, target), starts, settled, uncertain };
}
