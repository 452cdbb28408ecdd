export { typecheckFile, type FileOptions } from "./sources.ts";
export { checkSpecification, proveSpecification } from "./check-specification.ts";
export { z3 } from "./z3.ts";
