// A game's page reads only the abstract machines of the catalogue, and has no room for the rules of refinements
// or of Atelier B. Its build puts this module in their place.

import type * as atelierB from "./atelier-b/rules.ts";
import type * as refinement from "./typing/refinement/index.ts";

function absent(): never {
  throw new RangeError("this build of the type checker reads only abstract machines");
}

export const checkAtelierB: typeof atelierB.checkAtelierB = absent;
export const checkLocalOperations: typeof refinement.checkLocalOperations = absent;
export const checkMentions: typeof refinement.checkMentions = absent;
export const checkRefinedOperations: typeof refinement.checkRefinedOperations = absent;
export const checkValues: typeof refinement.checkValues = absent;
export const inheritedStart: typeof refinement.inheritedStart = absent;
export const Inheritance = absent;
