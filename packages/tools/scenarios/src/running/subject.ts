// A machine that is ready for scenarios, with a way to read their formulas.

import {
  givenIn,
  modelOf,
  notationOf,
  type Query,
  type SpecificationModel,
} from "@b-machines/engine";
import { InputError, type Bindings, type Model, type Setup } from "@b-machines/kernel";
import { highlight, typecheck } from "@b-machines/language";

/** A machine in B or in TypeScript, as scenarios see it. */
export interface Subject {
  readonly model: Model;
  readonly overrides: Bindings;
  /** It reads the formulas in a saved trace. */
  readonly reader: Model["reader"];
  /** Throws an `InputError` if the formula is ill typed. */
  readonly query: (formula: string, expected?: "predicate") => Query;
}

/** `text` is the model of the machine's B text, if it has one. It may be the `model` itself. */
export async function subjectOf(machine: {
  readonly model: Model;
  readonly overrides?: Bindings | undefined;
  readonly text?: SpecificationModel | undefined;
}): Promise<Subject> {
  const { model, overrides = {}, text } = machine;
  const read: Subject["query"] = text
    ? (formula, expected) => text.query(formula, expected)
    : await queriesByDeclarations(model);
  const known = new Map<string, Query>();
  const query: Subject["query"] = (formula, expected) => {
    const key = `${expected ?? ""}:${formula}`;
    const found = known.get(key) ?? read(formula, expected);
    known.set(key, found);
    return found;
  };
  return {
    model,
    overrides,
    query,
    get reader() {
      return text?.reader;
    },
  };
}

/** A machine in TypeScript alone gets a B text that declares its names and does nothing. */
async function queriesByDeclarations(model: Model): Promise<Subject["query"]> {
  const { constants, variables, operations } = model.declarations;
  const named = [...constants, ...variables];
  // A machine cannot declare `p1.afloat`.
  const aliasOf = (name: string) => name.replaceAll(".", "__");
  const typed = [...named, ...operations.flatMap(({ params, outputs }) => [...params, ...outputs])];
  const given = typed.flatMap(({ type }) => givenIn(type));
  const sets = new Map(
    given.map(({ name, elements }) => [name, `${name} = {${elements.join(", ")}}`]),
  );
  const typings = named.map(({ name, type }) => `${aliasOf(name)} : ${notationOf(type)}`);
  const names = named.map(({ name }) => aliasOf(name)).join(", ");
  const clauses = [
    sets.size > 0 && `SETS ${[...sets.values()].join("; ")}`,
    named.length > 0 && `VARIABLES ${names} INVARIANT ${typings.join(" & ")}`,
    named.length > 0 && `INITIALISATION ${names} :(btrue)`,
  ];
  const text = `MACHINE Declarations ${clauses.filter(Boolean).join("\n")} END`;
  const { specification, diagnostics } = await typecheck({ file: "Declarations.mch", text });
  const declared = specification && modelOf(specification);

  return (formula, expected) => {
    if (!declared) {
      const message = `formulas cannot be read, since a name of ${model.name} is not one of B: ${diagnostics[0]?.message ?? ""}`;
      throw new InputError({ code: "no-specification", message });
    }
    const pieces = highlight(formula).map((each) =>
      each.kind === "name" ? aliasOf(each.text) : each.text,
    );
    const query = declared.query(pieces.join(""), expected);
    return (setup, state) => {
      const values = Object.entries({ ...setup.constants, ...setup.variablesOf(state) });
      const aliased = Object.fromEntries(values.map(([name, value]) => [aliasOf(name), value]));
      const view: Pick<Setup, "constants" | "variablesOf"> = {
        constants: {},
        variablesOf: () => aliased,
      };
      return query(view as Setup, state);
    };
  };
}
