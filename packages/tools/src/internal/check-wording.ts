export { formatHeader } from "../explorer/call.ts";
export { coverageWarnings, describeCheck, describeSets } from "../explorer/wording.ts";
