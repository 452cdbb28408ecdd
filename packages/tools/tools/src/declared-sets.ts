// B's types do not tell a sequence or a function from any other relation. The set in which a name is declared does.

import type { BType, Declaration, Model } from "@b-machines/kernel";
import {
  conjunctsOf,
  isOperation,
  printFormula,
  set as setType,
  type Formula,
  type Specification,
} from "@b-machines/language";
import { ARROWS } from "@b-machines/engine";
import {
  elaborate,
  formulasOf,
  operation,
  typeOf,
  type Named,
  type System,
} from "@b-machines/system";

/**
 * The declarations of a specification's model, as a machine in TypeScript would give them. Where a constant or an input
 * has a conjunct `x : S`, its notation is S, and its type says which of its parts are sequences.
 */
export function declarationsOf(
  specification: Specification,
  { declarations }: Model,
): Model["declarations"] {
  const system = elaborate(specification);
  const declare = <D extends Declaration>(
    each: D,
    names: readonly Named[],
    predicates: readonly Formula[],
  ): D => {
    const named = names.find(({ name }) => name === each.name);
    const sets = named
      ? setsOf(
          named,
          predicates.flatMap((predicate) => conjunctsOf(predicate)),
          system,
        )
      : [];
    const set = sets.find(isTelling) ?? sets[0];
    return set
      ? { ...each, notation: printFormula(set), type: marked(each.type, set, system) }
      : each;
  };
  const properties = system.clauses.map(({ predicate }) => predicate);
  return {
    ...declarations,
    constants: declarations.constants.map((each) => declare(each, system.constants, properties)),
    operations: declarations.operations.map((header) => {
      const found = system.operations.get(header.name);
      if (!found) return header;
      const { inputs, precondition, body } = found;
      // An input may be typed by the guard of a SELECT, but a condition of an IF need not hold.
      const guards = body.kind === "choice" && body.branches.length === 1 ? formulasOf(body) : [];
      return {
        ...header,
        params: header.params.map((each) => declare(each, inputs, [...precondition, ...guards])),
      };
    }),
  };
}

const SEQUENCES = ["seq", "seq1", "iseq", "iseq1", "perm"] as const;

const isArrow = (set: Formula) => set.kind === "operation" && ARROWS.has(set.operator);
const isTelling = (set: Formula) => isOperation(set, ...SEQUENCES) || isArrow(set);

function setsOf({ declaration }: Named, conjuncts: readonly Formula[], system: System): Formula[] {
  return conjuncts.flatMap((conjunct) => {
    if (!isOperation(conjunct, ":", "<:")) return [];
    const [name, set] = conjunct.operands;
    if (name.kind !== "name" || name.declaration !== declaration) return [];
    return conjunct.operator === ":"
      ? defined(set, system)
      : operation("POW", setType(typeOf(set)), set);
  });
}

/** A constant that stands for a set gives way to its definition, unless that is recursive. */
function defined(set: Formula, system: System): Formula {
  if (set.kind !== "name") return set;
  const { definition } =
    system.constants.find(({ declaration }) => declaration === set.declaration) ?? {};
  if (!definition || !isOperation(definition, "=") || definition.isRecursive) return set;
  const [, value] = definition.operands;
  return value.kind === "operation" ? value : set;
}

function marked(type: BType, written: Formula | undefined, system: System): BType {
  const set = written && defined(written, system);
  if (set?.kind === "struct" && type.kind === "record") {
    const fields = Object.entries(type.fields).map(
      ([name, each]) =>
        [
          name,
          marked(each, set.fields.find((field) => field.name === name)?.value, system),
        ] as const,
    );
    return { ...type, fields: Object.fromEntries(fields) };
  }
  if (set?.kind !== "operation") return type;
  const [left, right] = set.operands;
  const markedPair = (
    pair: BType,
    first: Formula | undefined,
    second: Formula | undefined,
  ): BType =>
    pair.kind === "pair"
      ? {
          ...pair,
          first: marked(pair.first, first, system),
          second: marked(pair.second, second, system),
        }
      : pair;
  if (type.kind !== "set") return set.operator === "*" ? markedPair(type, left, right) : type;
  if (isArrow(set)) return { ...type, element: markedPair(type.element, left, right) };
  if (SEQUENCES.some((each) => each === set.operator))
    return { ...type, element: markedPair(type.element, undefined, left), isSequence: true };
  return /^(POW|FIN)1?$/.test(set.operator)
    ? { ...type, element: marked(type.element, left, system) }
    : type;
}
