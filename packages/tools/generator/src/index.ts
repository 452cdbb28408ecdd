export { generate, type GenerateOptions } from "./generate.ts";
export { generateClasses, type Classes, type ClassOptions } from "./plain/generate.ts";
