import { verify } from "../../src/hoare/index.ts";
import { z3 } from "../../src/node/index.ts";

export const source = (text) => ({ file: "test.hoare", text });
export const verified = (text, options) => verify(source(text), { solver: z3, ...options });
export const weakest = async (text) => (await verified(text, { wp: true })).weakestPrecondition;
