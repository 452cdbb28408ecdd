import { dirname, relative, sep } from "node:path";

/** How a scenario file names a machine that the command line gave. A built-in one is not among the `inputs`. */
export function machineFrom(file: string | undefined, machine: string, inputs: readonly string[]) {
  if (!inputs.includes(machine)) return { name: machine };
  return {
    name: relative(dirname(file ?? "."), machine)
      .split(sep)
      .join("/"),
  };
}
