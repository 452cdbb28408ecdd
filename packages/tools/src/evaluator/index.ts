export { modelOf, type Query, type SpecificationModel } from "./model.ts";
export type { SizeOptions } from "./sizes.ts";
