// A class's fields, and its constructor: the parameters, the other machines, and then the INITIALISATION.

import { present, type Declaration } from "@b-machines/language";
import { conjunctsWith, type Substitution } from "@b-machines/system";
import { block } from "../../text.ts";
import { blankIn } from "../formulas/array-forms.ts";
import { unbounded } from "../formulas/expressions.ts";
import { typingOf } from "../formulas/typing.ts";
import { statementsOf } from "../statements/body.ts";
import { startsByReplacing } from "../statements/reading.ts";
import { owned } from "../values/conversion.ts";
import { typeText } from "../values/types.ts";
import { argumentCheck, conditionChecks } from "./checks.ts";
import type { Links } from "./links.ts";
import type { Workplace } from "./methods.ts";
import type { Field } from "./state.ts";
import type { Origin } from "./unit.ts";

export interface Parameter extends Field {
  readonly declaration: Declaration;
  /** For a set: the type of its elements. */
  readonly generic: string | undefined;
}

export function constructionOf(
  title: string,
  { system, equations }: Origin,
  parameters: readonly Parameter[],
  links: Links,
  around: Workplace,
) {
  const { site, state } = around;
  const { meanings, file } = site;
  const given = parameters.map((each) => {
    const { declaration, generic, shape, member } = each;
    const code = {
      text: site.claim(generic ? declaration.name.toLowerCase() : declaration.name),
      shape,
    };
    const type = generic
      ? `${file.support("GivenSet")}<${generic}>`
      : typeText(shape, meanings, true);
    const checks = generic ? [] : argumentCheck(title, declaration.name, code, site);
    const own = generic
      ? `${file.support("ownSet")}(${code.text}, ${JSON.stringify(`${title}: ${declaration.name}`)})`
      : owned(code, site);
    return {
      header: `${code.text}: ${type}`,
      field: `readonly ${member}: ${type};`,
      statements: [...checks, `${each.text} = ${own};`],
    };
  });
  const constraints = system.levels.flatMap(({ instance }) =>
    conjunctsWith(equations, system, instance, "constraint"),
  );
  const conditions = conditionChecks(title, "constraint", constraints, state, site);
  const shared = site.claim("shared");
  const record = links.parameter(shared);
  const creation = links.creation(shared, site);

  const start = system.initialisations.find(({ instance }) => instance === system.main)?.body;
  const declared = (
    variable: Declaration,
    { member, shape }: Field,
    body: Substitution | undefined,
  ) => {
    const type = typeText(shape, meanings);
    if (body && startsByReplacing(body, variable))
      return { field: `${member}: ${type};`, statements: [] };
    const set = typingOf(variable, state.invariant, meanings);
    const blank = set && blankIn(set, site);
    // The compiler cannot see what the proof does: that the INITIALISATION gives it a value.
    if (blank === undefined) return { field: `${member}!: ${type};`, statements: [] };
    return { field: `${member}: ${type};`, statements: [`this.${member} = ${blank};`] };
  };
  const own = [...state.own].map(([variable, field]) => declared(variable, field, start));
  site.isBounded = around.isBounded;
  if (start) around.variables.enter(start);
  const statements = start ? statementsOf(start, around) : [];

  return {
    warnings: conditions.warnings,
    /** As for a method, this is called last. */
    text(comments: readonly string[]): string {
      const slice = state.sliceOf(system.initialAbstraction);
      const kept = [...state.kept].map(([variable, field]) => declared(variable, field, slice));
      const body = [
        ...given.flatMap((each) => each.statements),
        ...conditions.statements,
        ...creation,
        ...[...kept, ...own].flatMap((each) => each.statements),
        ...unbounded(site, () => around.keeping(slice)),
        ...statements,
      ];
      const headers = [...given.map(({ header }) => header), ...present(record)];
      return [
        ...given.map(({ field }) => field),
        ...links.fields(),
        ...own.map(({ field }) => field),
        ...kept.map(
          ({ field }) =>
            `/** Of the abstract machine, and kept only to check preconditions. */\n${field}`,
        ),
        "",
        ...(body.length > 0
          ? [...comments, `constructor(${headers.join(", ")}) ${block(body)}`]
          : []),
      ].join("\n");
    },
  };
}
