// The thread in which a job runs.

import { parentPort, workerData } from "node:worker_threads";
import { answerOf } from "@b-machines/session";
import { JOBS, type Message, type Order } from "./jobs.ts";

const { name, argument, options } = workerData as Order;
const post = (message: Message<unknown>) => parentPort?.postMessage(message);
const reporter = (status: string, soFar?: unknown) => post({ status, soFar });
const print = (printed: string) => post({ printed });

const job = await JOBS[name]();
post(await answerOf<unknown>(() => job(argument, options as never, reporter, print)));
