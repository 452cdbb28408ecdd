// B0's data: scalars, arrays and records (reference manual 3.4, 3.6 and 3.7).

import type { Reporter } from "../../reporter.ts";
import type { Formula, Name, Node } from "../../syntax/tree.ts";
import { isFormula, isOperation, nodesIn, partsOf, conjunctsOf } from "../../syntax/walk.ts";
import type { CheckedMachine } from "../../typing/machine.ts";
import type { Declaration, OperationSymbol } from "../../typing/scope.ts";
import { shallow, type Type } from "../../typing/type.ts";

const KINDS = "an integer, a boolean, an element of a set, an array or a record";

const isScalar = (type: Type) => !["set", "pair", "record"].includes(shallow(type).kind);

function isIndex(type: Type): boolean {
  const known = shallow(type);
  return known.kind === "pair" ? isIndex(known.first) && isScalar(known.second) : isScalar(known);
}

/** By its type alone, an array cannot be told from any other set of pairs. */
export function hasConcreteType(type: Type): boolean {
  const known = shallow(type);
  if (known.kind === "record") return [...known.fields.values()].every(hasConcreteType);
  if (known.kind !== "set") return known.kind !== "pair";
  const item = shallow(known.element);
  return item.kind === "pair" && isIndex(item.first) && hasConcreteType(item.second);
}

/** Reports the data that is not B0. Returns that part of it which the implementation did not choose. */
export function checkData(machine: CheckedMachine, reporter: Reporter): Set<Declaration> {
  const { tree, written, operations, refines } = machine;
  const imposed = new Set<Declaration>();
  const impose = (declaration: Declaration, { span }: Name, what: string) => {
    imposed.add(declaration);
    const message = `the ${what} ${declaration.name} is not B0 data, which is ${KINDS}. Atelier B cannot translate this to code`;
    reporter.warning("not-b0", span, message);
  };

  const chain = [machine];
  for (let above = refines; above; above = above.abstraction.refines) chain.push(above.abstraction);
  const invariants = chain.flatMap((each) => conjunctsOf(each.tree.invariant));
  for (const variable of tree.variables) {
    const { name, span, declaration } = variable;
    if (!declaration) continue;
    const shape = shapeOf(declaration, invariants);
    if (shape === "concrete") continue;
    if (!written.variables.includes(variable))
      impose(declaration, written.name, "inherited variable");
    else if (shape === "abstract")
      reporter.error("not-b0", span, `in B0, a variable is ${KINDS}, and ${name} is none of these`);
    else
      reporter.warning(
        "not-b0",
        span,
        `in B0, an array is a total function. Type ${name} with -->`,
      );
  }

  for (const own of operations.values()) {
    const specifications = chain.flatMap((each) => each.operations.get(own.name) ?? []);
    const conjuncts = specifications.flatMap(({ tree: { body } }) => typingsIn(body));
    if (!written.operations.includes(own.tree)) continue;
    for (const name of [...own.tree.outputs, ...own.tree.inputs]) {
      const { declaration } = name;
      if (declaration && !isConcreteParameter(declaration, conjuncts))
        impose(declaration, name, declaration.kind);
    }
  }
  // A local operation can pass on what the interface imposes.
  for (const { inputs, outputs, specification } of imposed.size > 0 ? machine.localOperations : [])
    for (const each of [...inputs, ...outputs])
      if (specification && !isConcreteParameter(each, typingsIn(specification.tree.body)))
        imposed.add(each);
  return imposed;
}

/** Whether all that another machine's operation takes and gives is B0 data. */
export function hasConcreteHeader({ inputs, outputs, tree }: OperationSymbol): boolean {
  const conjuncts = typingsIn(tree.body);
  return [...inputs, ...outputs].every((each) => isConcreteParameter(each, conjuncts));
}

const isConcreteParameter = (declaration: Declaration, conjuncts: readonly Formula[]) =>
  shapeOf(declaration, conjuncts) === "concrete";

/** The conjuncts of an operation's conditions, with each `x :: S` as `x : S`. */
function typingsIn(body: Node): Formula[] {
  return nodesIn([body]).flatMap((node): Formula[] => {
    if (isFormula(node) || node.kind === ":=") return [];
    const parts = partsOf(node).filter(isFormula);
    return node.kind === "::"
      ? [{ kind: "operation", operator: ":", operands: parts, span: node.span }]
      : parts.flatMap((each) => conjunctsOf(each));
  });
}

/** A set of pairs is an array if some conjunct says that it is a total function, or if none says what it is. */
function shapeOf({ name, type }: Declaration, conjuncts: readonly Formula[]) {
  if (!hasConcreteType(type)) return "abstract";
  if (shallow(type).kind !== "set") return "concrete";
  const typings = conjuncts.flatMap((each) => {
    if (!isOperation(each, ":", "<:", "<<:")) return [];
    const [left, right] = each.operands;
    return left.kind === "name" && left.name === name ? [each.operator === ":" ? right : each] : [];
  });
  if (
    typings.length === 0 ||
    typings.some((each) => isOperation(each, "-->", ">->", "-->>", ">->>"))
  )
    return "concrete";
  return typings.some((each) => isOperation(each, "+->", ">+>", "+->>")) ? "partial" : "abstract";
}
