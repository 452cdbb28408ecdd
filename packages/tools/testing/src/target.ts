import type { Model } from "@b-machines/kernel";
import type { Settings, Subject } from "@b-machines/tools/scenarios";

/** The machine to which code is held, with its sizes and constants given. */
export interface Target extends Subject {
  /** What a scenario file's `machine` line calls it. */
  readonly source: string;
  readonly settings: Settings;
  /** The model's, with the sets in which its constants and inputs are declared. */
  readonly declarations: Model["declarations"];
}
