export { readText } from "./files.ts";
export { SaveFile } from "./save-file.ts";
export { typecheckFile, type FileOptions } from "./sources.ts";
export { checkSpecification, proveSpecification } from "./check-specification.ts";
export { z3 } from "./z3.ts";
