// Where every thread but the main one begins. Its data is the chunk that it runs.

import { workerData } from "node:worker_threads";
import { load } from "./loader.ts";

load(workerData as string);
