export type { Adapter } from "../adapter.ts";
export type { Report } from "../campaign.ts";
export { ConformanceError } from "../conformance-error.ts";
export { testAgainst, type TestOptions } from "./test-against.ts";
