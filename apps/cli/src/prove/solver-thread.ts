// A thread that puts each script that it is sent to Z3.

import { setFlagsFromString } from "node:v8";
import { parentPort } from "node:worker_threads";
import { z3 } from "@b-machines/prover/node";
import { answerOf } from "@b-machines/session";

// Z3 is 35 MB of WebAssembly, of which a proof uses little. V8 would check all of it first, and would
// optimise code that is only warm, and each of these takes longer than a short proof.
setFlagsFromString("--wasm-lazy-validation");
setFlagsFromString("--wasm-tiering-budget=100000000");

parentPort?.on("message", (script: string) => {
  void answerOf(async () => z3(script)).then((answer) => parentPort?.postMessage(answer));
});
