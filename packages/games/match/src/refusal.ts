import { InputError } from "@b-machines/kernel";

/** A player's mistake. The match is unchanged, so they can try again. */
export function refusal(sentence: string): InputError {
  return new InputError({ code: "bad-move", message: sentence });
}
