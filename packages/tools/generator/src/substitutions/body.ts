// The function for an operation's body, or for an initialisation.

import type { Declaration } from "@b-machines/language";
import { mentions, partsOf, type Call, type Instance, type Substitution } from "@b-machines/system";
import { unsupported } from "../refusal.ts";
import type { Site } from "../site.ts";
import { arrow } from "../text.ts";
import { withPlainCases } from "./cases.ts";
import { canReturn, parallelBody } from "./parallel.ts";
import { everyPartOf, reads } from "./parts.ts";
import { sequentialBody } from "./sequential.ts";

/** `results` are the outputs, or the variables that are initialised. An initialisation has no `assign`. */
export function bodyFunction(
  written: Substitution,
  results: readonly Declaration[],
  site: Site,
  hasAssign: boolean,
): string {
  const body = withPlainCases(written, site.module);
  requireCallsAtOnce(body, site.module.system.main);
  const lines = (canReturn(body, results) ? parallelBody : sequentialBody)(body, results, site);
  const { names } = site.module.project;
  const { assigns, chooses } = site.usage;
  const parameters = [
    site.pattern(),
    ...(hasAssign ? [assigns ? names.fresh("assign") : ""] : []),
    chooses ? names.fresh("choose") : "",
  ];
  const list = parameters
    .slice(0, parameters.findLastIndex(Boolean) + 1)
    .map((each, index) => each || (index === 0 ? "_" : "_assign"))
    .join(", ");

  const [only, another] = lines;
  if (only === undefined) return arrow(list, "undefined");
  const expression = new RegExp(`^(?:return |(?=${names.fresh("assign")}\\())([^]*);$`).exec(
    only,
  )?.[1];
  return arrow(list, another === undefined && expression ? expression : lines);
}

/** In the kernel, all of a body's calls read the state before it and take effect at its end. */
function requireCallsAtOnce(body: Substitution, main: Instance): void {
  const includedBy = (instance: Instance): Instance | undefined =>
    instance.inclusion &&
    (instance.inclusion.includer === main ? instance : includedBy(instance.inclusion.includer));
  const throughOf = ({ operation }: Call) => includedBy(operation.instance);

  for (const node of everyPartOf(body)) {
    if (node.kind === "call" && !throughOf(node) && node.outputs.length === 0)
      unsupported(node.span, "a seen machine's operation can be called only for its outputs");
    const repeated = node.kind === "while" ? callsIn(node).find(throughOf) : undefined;
    if (repeated)
      unsupported(
        repeated.span,
        "a loop calls an included machine, which a body may call only once",
      );
    if (node.kind !== "sequence" && node.kind !== "parallel") continue;
    const earlier: Call[] = [];
    for (const part of partsOf(node)) {
      const calls = callsIn(part);
      const second = calls.find(
        (call) => throughOf(call) && earlier.some((each) => throughOf(each) === throughOf(call)),
      );
      if (second)
        unsupported(
          second.span,
          "this is a second call of one included machine, which a body may call only once",
        );
      const changed =
        node.kind === "sequence" ? earlier.flatMap(({ operation }) => operation.writes) : [];
      if (changed.length > 0 && readsThroughCalls(part, changed))
        unsupported(
          part.span,
          "this reads what a call before it has changed, but calls take effect only when the body ends",
        );
      earlier.push(...calls);
    }
  }
}

const callsIn = (node: Substitution) => everyPartOf(node).filter((each) => each.kind === "call");

function readsThroughCalls(node: Substitution, names: readonly Declaration[]): boolean {
  return (
    reads(node, names) ||
    callsIn(node).some(
      ({ operation: { precondition, body } }) =>
        precondition.some((each) => mentions(each, names)) || readsThroughCalls(body, names),
    )
  );
}
