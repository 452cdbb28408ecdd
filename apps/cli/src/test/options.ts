import type { OutputOptions } from "../options.ts";

export interface TestOptions extends OutputOptions {
  readonly machine?: readonly string[];
  readonly timeout?: number;
  readonly junit?: string;
  readonly markdown?: string;
  readonly csv?: string;
  readonly generate?: boolean;
  /** `--no-state` makes it false. */
  readonly state: boolean;
  readonly output?: string;
  readonly mutate?: boolean;
  readonly seed?: number;
}

/** Unless --timeout says otherwise. */
export const SECONDS_FOR_A_SCENARIO = 10;
