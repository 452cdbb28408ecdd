export { gather } from "./gather.ts";
export { highlight, type Highlight } from "./highlight.ts";
export type { TypecheckOptions } from "./load.ts";
export type { Source } from "./source.ts";
export {
  typecheck,
  type MachineOutline,
  type Specification,
  type Typechecked,
} from "./specification.ts";
