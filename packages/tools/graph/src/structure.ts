import type { Specification } from "@b-machines/language";
import type { Graph } from "./graph.ts";

/** The diagram of the links between machines. Copies of one machine share an arrow, which lists their prefixes. */
export function structureOf({ name, machines }: Specification): Graph {
  const topFirst = machines.toReversed();
  const nodes = topFirst.map((machine) => machine.name);
  const edges = topFirst.flatMap(({ links, refines, kind: component }, from) => [
    ...(refines === undefined ? [] : [{ from, to: nodes.indexOf(refines), label: "REFINES" }]),
    ...links.flatMap((link) => {
      const alike = links.filter(
        ({ kind, machine }) => kind === link.kind && machine === link.machine,
      );
      if (alike[0] !== link) return [];
      const prefixes = alike.flatMap(({ prefix }) => prefix ?? []).join(", ");
      const dashed = link.kind === "SEES" || link.kind === "USES";
      const isImport = component === "IMPLEMENTATION" && link.kind === "INCLUDES";
      return {
        from,
        to: nodes.indexOf(link.machine),
        label: `${isImport ? "IMPORTS" : link.kind} ${prefixes}`.trim(),
        dashed,
      };
    }),
  ]);
  return { title: name, nodes, edges };
}
