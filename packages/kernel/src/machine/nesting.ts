// States and scopes hold B's `p1.afloat` as `{ p1: { afloat } }`.

import { own } from "../values/value.ts";
import type { Scope } from "./definition.ts";

export function valueAt(scope: Scope, path: readonly string[]): unknown {
  let found: unknown = scope;
  for (const name of path) found = found === undefined ? undefined : own(found as Scope, name);
  return found;
}

export function withValueAt(scope: Scope, path: readonly string[], value: unknown): Scope {
  const [name, ...rest] = path;
  if (name === undefined) return value as Scope;
  const inner = withValueAt((own(scope, name) ?? {}) as Scope, rest, value);
  return Object.freeze({ ...scope, [name]: inner });
}
