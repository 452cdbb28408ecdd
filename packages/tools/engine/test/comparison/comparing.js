import { format } from "@b-machines/kernel";
import { formatCall } from "../../src/explorer/call.ts";
import { compare } from "../../src/explorer/comparison/compare.ts";
import { model } from "../evaluator/models.js";

/** Each machine is a Model, or the clauses of one. */
export async function compared(reference, other, options) {
  const open = async (each) => ({ model: typeof each === "string" ? await model(each) : each });
  const slices = compare(await open(reference), await open(other), options);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

export const callsOf = ({ difference: { trace, call } }) =>
  [...trace.steps(), ...(call ? [call] : [])].map(formatCall);

export const gotOf = ({ difference: { got } }) =>
  got.outputs?.map(format).join(", ") ?? got.reason ?? got.fault.message;
