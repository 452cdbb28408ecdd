export { shortBlockLayout } from "./blocks.ts";
export { B, formatIn, formatMachine, type Notation } from "./format.ts";
export { phraseLayout } from "./formulas.ts";
export {
  blankLine,
  broken,
  group,
  indent,
  kept,
  line,
  newline,
  row,
  space,
  wrap,
  type Gap,
  type Layout,
} from "./layout.ts";
export { separated, sectionsOf, type Part } from "./parts.ts";
