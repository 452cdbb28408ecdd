import { InputError, MachineError } from "@b-machines/kernel";

/** Nothing if a formula has no value here, or a text is no literal. */
export function ifDefined<T>(evaluate: () => T): T | undefined {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof MachineError || error instanceof InputError) return undefined;
    throw error;
  }
}
