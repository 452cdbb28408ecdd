// Where the process of a language server's task begins.

import { load } from "./loader.ts";

load("./task.js");
