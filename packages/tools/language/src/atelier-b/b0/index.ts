// B0 is the part of B that can be translated to a program (reference manual 3.4 to 3.9 and 7.25).
// What plainly is not B0 is an error. The finer points, and what the interface forces, are warnings.

import type { Reporter } from "../../reporter.ts";
import type { CheckedMachine } from "../../typing/machine.ts";
import { checkData } from "./data.ts";
import { checkInstructions } from "./instructions.ts";

export function checkB0(machine: CheckedMachine, reporter: Reporter): void {
  checkInstructions(machine, checkData(machine, reporter), reporter);
}
