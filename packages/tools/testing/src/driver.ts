// The developer's code, seen through its adapter as if it were a machine.

import {
  InputError,
  type Bindings,
  type Declaration,
  type OperationDeclaration,
} from "@b-machines/kernel";
import type { Call } from "@b-machines/tools/explorer";
import { refuse, strangersIn, type AnyAdapter } from "./adapter.ts";
import type { Target } from "./target.ts";
import { fieldsFrom, Misfit, valueFrom } from "./values/from-code.ts";
import { canBeHeld, dataOf } from "./values/to-code.ts";

/** The code or its adapter threw the `cause`. */
export class Thrown extends Error {
  constructor(who: string, cause: unknown) {
    const said = cause instanceof Error ? `${cause.name}: ${cause.message}` : String(cause);
    super(`${who} threw ${said}`, { cause });
  }
}

async function asking<T>(who: string, ask: () => T): Promise<Awaited<T>> {
  try {
    return await ask();
  } catch (error) {
    throw new Thrown(who, error);
  }
}

/** Its methods throw a `Thrown` or a `Misfit` where the code goes wrong. */
export class Driver {
  readonly #adapter: AnyAdapter;
  readonly #declarations: Target["declarations"];
  readonly #operations: ReadonlyMap<string, OperationDeclaration>;
  /** The variables and constants that can be read. */
  readonly #readable: readonly Declaration[];

  constructor(adapter: AnyAdapter, { declarations }: Target) {
    const { operations, constants, variables } = declarations;
    this.#adapter = adapter;
    this.#declarations = declarations;
    const driven = operations.filter(({ name }) => adapter.operations[name]);
    this.#operations = new Map(driven.map((each) => [each.name, each]));
    const { state = {} } = adapter;
    this.#readable = [...constants, ...variables].filter(
      ({ name }) => Object.hasOwn(state, name) && state[name],
    );
  }

  /** Those that are not left out. */
  get operations(): OperationDeclaration[] {
    return [...this.#operations.values()];
  }

  get checksRefusals(): boolean {
    return Boolean(this.#adapter.refusals);
  }

  async isRefusal({ cause }: Thrown): Promise<boolean> {
    const { refusals } = this.#adapter;
    return typeof refusals === "function" ? refusals(cause) : refusals === true;
  }

  canMake({ operation, args }: Call): boolean {
    const header = this.#operations.get(operation);
    return header?.params.every((each) => canBeHeld(args[each.name] ?? 0, each)) ?? false;
  }

  /** `settled` has the constants that the machine leaves no choice about. */
  async create(settled: Bindings): Promise<unknown> {
    try {
      return await this.#adapter.create(this.#constantsFor(settled));
    } catch (error) {
      throw isOurRefusal(error) ? error : new Thrown("create", error);
    }
  }

  async dispose(code: unknown): Promise<void> {
    await asking("dispose", () => this.#adapter.dispose?.(code));
  }

  async call(code: unknown, { operation, args }: Call): Promise<Bindings> {
    const { params = [], outputs = [] } = this.#operations.get(operation) ?? {};
    const data = params.map((each) => dataOf(args[each.name] ?? 0, each)) as never[];
    const make = () => this.#adapter.operations[operation]?.(code, ...data);
    return outputsFrom(await asking("the code", make), outputs);
  }

  async read(code: unknown): Promise<Bindings> {
    const values = [];
    for (const { name, type } of this.#readable) {
      const data = await asking(`reading ${name}`, () => this.#adapter.state?.[name]?.(code));
      values.push([name, valueFrom(data, type, name)] as const);
    }
    return Object.fromEntries(values);
  }

  /** A name that is misspelt or has no one value is an error when it is read, where `undefined` would mislead. */
  #constantsFor(settled: Bindings): object {
    const { constants } = this.#declarations;
    const given = {};
    for (const declared of constants) {
      const { name } = declared;
      const value = Object.hasOwn(settled, name) ? settled[name] : undefined;
      const problem = `create reads ${name}, which the machine leaves open. Give it a value in the option constants`;
      const get = () => (value === undefined ? refuse([problem]) : dataOf(value, declared));
      const enumerable = value !== undefined && canBeHeld(value, declared);
      Object.defineProperty(given, name, { get, enumerable });
    }
    const names = constants.map(({ name }) => name);
    return new Proxy(given, {
      get(_, key): unknown {
        if (typeof key === "string" && !(key in given) && !PROBED.includes(key))
          refuse(strangersIn({ [key]: true }, names, "the machine has no constant"));
        return Reflect.get(given, key);
      },
    });
  }
}

/** JavaScript itself asks any object for these. */
const PROBED = ["then", "toJSON"];

const isOurRefusal = (error: unknown): error is InputError =>
  error instanceof InputError && error.diagnostics[0]?.code === "bad-adapter";

function outputsFrom(data: unknown, outputs: readonly Declaration[]): Bindings {
  if (outputs.length > 1 && !Array.isArray(data))
    return fieldsFrom(
      data,
      outputs.map(({ name, type }) => [name, type]),
      "the result",
    );
  const all = outputs.length > 1 ? (data as unknown[]) : [data];
  if (outputs.length > 1 && all.length !== outputs.length)
    throw new Misfit("the result", data, `[${outputs.map(({ name }) => name).join(", ")}]`);
  return Object.fromEntries(
    outputs.map(({ name, type }, index) => [name, valueFrom(all[index], type, name)]),
  );
}
