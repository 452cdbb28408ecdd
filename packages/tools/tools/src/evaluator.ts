export { modelOf, type Query, type SizeOptions, type SpecificationModel } from "@b-machines/engine";
export { declarationsOf } from "./declared-sets.ts";
