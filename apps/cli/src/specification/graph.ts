import { extname } from "node:path";
import { draw, structureOf, type GraphFormat } from "@b-machines/tools/graph";
import { overridesFor } from "../constants.ts";
import type { OutputOptions } from "../options.ts";
import { usage } from "../refusals.ts";
import type { Result } from "../verdict.ts";
import { constantsOf, inputsOf, loadSpecification } from "./load.ts";
import { writeOutputs } from "./output.ts";

export interface GraphOptions extends OutputOptions {
  readonly format?: GraphFormat;
  readonly output?: string;
}

const FORMATS = new Map<string, GraphFormat>([
  ["", "dot"],
  [".dot", "dot"],
  [".gv", "dot"],
  [".svg", "svg"],
  [".mmd", "mermaid"],
  [".mermaid", "mermaid"],
]);

export async function graph(machine: string, options: GraphOptions): Promise<Result> {
  const { output } = options;
  const { specification, diagnostics } = await loadSpecification(machine, options);
  // Constants do not change the diagram, but a wrong one is still a mistake to report.
  await overridesFor(specification.name, constantsOf(specification), options);
  const format = options.format ?? FORMATS.get(extname(output ?? "").toLowerCase());
  if (!format) throw usage("end the output's name in .dot, .mmd or .svg, or give --format");
  const text = await draw(structureOf(specification), format);
  if (output !== undefined) {
    writeOutputs(
      [{ file: output, text }],
      inputsOf(machine, specification, options),
      options.force,
    );
  }
  return {
    verdict: "holds",
    diagnostics,
    fields: { format, graph: text },
    text: output === undefined ? text : "",
  };
}
