// A thread that puts each script that it is sent to Z3.

import { parentPort } from "node:worker_threads";
import { z3 } from "@b-machines/prover/node";
import { answerOf } from "@b-machines/session";

parentPort?.on("message", (script: string) => {
  void answerOf(async () => z3(script)).then((answer) => parentPort?.postMessage(answer));
});
