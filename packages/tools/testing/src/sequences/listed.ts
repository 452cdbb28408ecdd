import type { Call } from "@b-machines/tools/explorer";
import type { Trial } from "../trial.ts";

/** A call that cannot be made is passed over, since the code may have chosen another way than the list expects. */
export async function playListed(trial: Trial, calls: readonly Call[]): Promise<void> {
  for (const call of calls) {
    const prospect = trial.prospectOf(call);
    if (prospect) await trial.make(prospect);
  }
}
