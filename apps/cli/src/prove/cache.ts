// The prover's results, kept from one run to the next. Each is signed with a secret that is kept
// apart from them, so a line that is damaged, edited or from someone else is only passed over.

import { createHmac, randomBytes } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { ProofCache } from "@b-machines/prover";
import envPaths from "env-paths";

const SECRET_BYTES = 32;
/** Past this, the older half of the file is dropped. */
const MAX_CHARACTERS = 2 ** 21;

/** Nothing if there is nowhere to keep it, in which case everything is proved afresh. */
export function openCache(): ProofCache | undefined {
  const { cache, data } = envPaths("b-machines", { suffix: "" });
  const folder = process.env["BM_CACHE"] ?? cache;
  return unlessRefused(() => {
    mkdirSync(folder, { recursive: true });
    return cacheIn(join(folder, "proofs"), secretIn(data));
  });
}

function cacheIn(file: string, secret: Buffer): ProofCache {
  const { version } = createRequire(import.meta.url)("z3-solver/package.json") as {
    version: string;
  };
  // The build leaves a hash of all the bundled code beside this module.
  const build = readFileSync(new URL("build-hash.txt", import.meta.url), "utf8");
  const signed = (...parts: string[]) =>
    createHmac("sha256", secret)
      .update(JSON.stringify([build, version, ...parts]))
      .digest("base64url");
  let text = unlessRefused(() => readFileSync(file, "utf8")) ?? "";
  if (text.length > MAX_CHARACTERS) writeFileSync(file, (text = text.slice(-MAX_CHARACTERS / 2)));
  const lines = new Map(text.split("\n").map((line) => [line.slice(0, line.indexOf(" ")), line]));
  const lineOf = (name: string, result: string) => `${name} ${signed(name, result)} ${result}`;
  return {
    get(key) {
      const name = signed(key);
      const line = lines.get(name);
      const result = line?.split(" ").slice(2).join(" ");
      return result !== undefined && line === lineOf(name, result) ? result : undefined;
    },
    set(key, result) {
      const name = signed(key);
      const line = lineOf(name, result);
      lines.set(name, line);
      // The line break comes first, so that a line which was cut short spoils no other.
      unlessRefused(() => appendFileSync(file, `\n${line}`));
    },
  };
}

function secretIn(folder: string): Buffer {
  const file = join(folder, "cache-secret");
  const known = unlessRefused(() => readFileSync(file));
  if (known?.length === SECRET_BYTES) return known;
  const secret = randomBytes(SECRET_BYTES);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, secret, { mode: 0o600 });
  return secret;
}

function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === undefined) throw error;
    return undefined;
  }
}
