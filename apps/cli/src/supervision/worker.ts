// The thread in which a job runs.

import { once } from "node:events";
import { MessageChannel, parentPort } from "node:worker_threads";
import { InputError } from "@b-machines/kernel";
import { answerOf, type Answer } from "@b-machines/session";
import { JOBS, type Message, type Order, type Supervisor } from "./jobs.ts";

const post = (message: Message<unknown>) =>
  parentPort?.postMessage(message, "reply" in message ? [message.reply] : []);

const supervisor: Supervisor<unknown> = {
  report: (status, soFar) => post({ status, soFar }),
  print: (printed) => post({ printed }),
  enlist: (enlisted) => post({ enlisted }),
  async solver(...question) {
    const { port1, port2: reply } = new MessageChannel();
    post({ question, reply });
    const [{ value, refusal }] = (await once(port1, "message")) as [Answer<string>];
    port1.close();
    if (refusal) throw new InputError(refusal);
    return value;
  },
};

async function work({ name, argument, options }: Order) {
  const job = await JOBS[name]();
  post(await answerOf<unknown>(() => job(argument, options as never, supervisor)));
}

parentPort?.once("message", (order: Order) => void work(order));
