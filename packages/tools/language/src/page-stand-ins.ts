// A game's page reads only the abstract machines of the catalogue, and shows no diagnostics. It has no room for the
// rules of refinements or of Atelier B, or for warnings and advice. Its build puts this module in their place.

import type * as atelierB from "./atelier-b/rules.ts";
import type * as suggestion from "./suggestion.ts";
import type * as hints from "./syntax/advice.ts";
import type * as advice from "./typing/advice.ts";
import type * as initialisation from "./typing/initialisation.ts";
import type * as refinement from "./typing/refinement/index.ts";
import type * as sequences from "./typing/sequences.ts";

function absent(): never {
  throw new RangeError("this build of the type checker reads only abstract machines");
}

export const checkAtelierB: typeof atelierB.checkAtelierB = absent;
export const checkLocalOperations: typeof refinement.checkLocalOperations = absent;
export const checkMentions: typeof refinement.checkMentions = absent;
export const checkRefinedOperations: typeof refinement.checkRefinedOperations = absent;
export const checkSeparation: typeof refinement.checkSeparation = absent;
export const checkValues: typeof refinement.checkValues = absent;
export const inheritedStart: typeof refinement.inheritedStart = absent;
export const Inheritance = absent;
export const strayHint: typeof hints.strayHint = () => undefined;
export const hintAfter: typeof hints.hintAfter = () => undefined;
export const adviceFor: typeof advice.adviceFor = () => undefined;
export const adviceOnPredicate: typeof advice.adviceOnPredicate = () => undefined;
export const inOtherBrackets: typeof advice.inOtherBrackets = () => [];
export const checkInitialised: typeof initialisation.checkInitialised = () => undefined;
export const targetsOf: typeof initialisation.targetsOf = absent;
export const correction: typeof suggestion.correction = () => undefined;
export const didYouMean: typeof suggestion.didYouMean = () => "";
export const warnOfSequence: typeof sequences.warnOfSequence = () => undefined;
