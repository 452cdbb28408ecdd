export { diagnoseProgram, knowledgeOfProgram } from "./editing.ts";
export { execute, sampleStart, type Execution } from "./execute.ts";
export { formatVerification, type Format } from "./formats/index.ts";
export { evidenceOf, printValues, sentence } from "./formats/text.ts";
export { highlightProgram } from "./highlight.ts";
export { formatTriple } from "./syntax/layout.ts";
export type {
  Condition,
  Counterexample,
  OutlineLine,
  Sentence,
  Values,
  Verification,
  VerifyOptions,
} from "./verification.ts";
export { verify } from "./verify.ts";
