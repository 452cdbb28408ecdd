// All that the type checker needs only for a refinement or an implementation.

export { Inheritance, type Refined } from "./inheritance.ts";
export { inheritedStart } from "./left-out.ts";
export { checkLocalOperations } from "./local-operations.ts";
export { checkMentions } from "./mentions.ts";
export { checkRefinedOperations } from "./operations.ts";
export { checkValues } from "./values.ts";
export { checkSeparation } from "./separation.ts";
