export { highlightProgram } from "../hoare/highlight.ts";
export { namesOf, RESERVED_WORDS, type FileNames, type Meaning } from "../language/names.ts";
