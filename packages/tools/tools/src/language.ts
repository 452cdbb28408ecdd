export { gather } from "@b-machines/system";
export { formatMachine } from "@b-machines/language/format";
export {
  didYouMean,
  highlight,
  typecheck,
  type Highlight,
  type MachineOutline,
  type Source,
  type Specification,
  type Typechecked,
  type TypecheckOptions,
} from "@b-machines/language";
