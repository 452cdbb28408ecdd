// Reduces B's substitutions to the core ones. No back end knows any other.

import {
  conjunctsOf,
  isOperation,
  rootOf,
  type Assignment,
  type Call as WrittenCall,
  type Conditional,
  type Declaration,
  type Formula,
  type Local as WrittenLocal,
  type Loop,
  type Name,
  type OperationSymbol,
  type Span,
  type Substitution as Written,
} from "@b-machines/language";
import {
  and,
  declared,
  nameOf,
  not,
  operation,
  or,
  predicate,
  TRUE,
  tupleOf,
  typeOf,
  updated,
} from "./building.ts";
import { Draws, hasDraw } from "./draws.ts";
import { withoutIdleChoices } from "./idle-choices.ts";
import type { Copy } from "./instances.ts";
import { declarationIn, resolved, resolvedName, type Renaming } from "./resolving.ts";
import type { Any, Assign, Branch, Branching, Operation, Substitution } from "./system.ts";
import { changedBy, mentions } from "./walk.ts";

/** Resolves a formula, and lifts its draws out to the substitution that it stands in. */
type Lifted = (formula: Formula) => Formula;

export class Lowering {
  readonly #copy: Copy;
  readonly #operationOf: (symbol: OperationSymbol) => Operation;

  constructor(copy: Copy, operationOf: (symbol: OperationSymbol) => Operation) {
    this.#copy = copy;
    this.#operationOf = operationOf;
  }

  lower(node: Written): Substitution {
    this.#copy.nesting.enter(node.span);
    const draws = new Draws();
    const core = draws.around(this.#core(node, draws));
    this.#copy.nesting.leave();
    return core;
  }

  /** A formula that may use RANDOM, which is for the caller to lift. */
  #drawing(node: Formula, renaming?: Renaming): Formula {
    return resolved(node, this.#copy, renaming, true);
  }

  #core(node: Written, draws: Draws): Substitution {
    const lifted = (formula: Formula) => draws.lift(this.#drawing(formula));
    const { span } = node;
    switch (node.kind) {
      case "skip":
        return assign(span, []);
      case ":=":
        return this.#assignment(node, lifted);
      case "::": {
        const [variables, set] = [this.#targets(node.targets), lifted(only(node.values))];
        return { kind: "element", span, mayChoose: true, variables, set };
      }
      case ":()":
        return this.#becomesSuch(node, draws);
      case "ANY":
      case "LET":
      case "VAR":
        return this.#local(node, draws);
      case "PRE":
      case "ASSERT": {
        const { guards, body: written } = only(node.branches);
        const condition =
          node.kind === "PRE" ? this.#copy.formula(only(guards)) : lifted(only(guards));
        const body = this.lower(written);
        return {
          kind: "assert",
          span,
          mayChoose: body.mayChoose,
          keyword: node.kind,
          condition,
          body,
        };
      }
      case "IF":
        return this.#if(node, draws);
      case "SELECT":
        return this.#branching(node, (guards) => this.#copy.formula(only(guards)));
      case "CASE":
        return this.#case(node, lifted);
      case "CHOICE": {
        const branches = node.parts.map((part): Branch => ({
          guard: undefined,
          guardSpans: [],
          body: this.lower(part),
        }));
        return { kind: "choice", span, mayChoose: true, branches, otherwise: undefined };
      }
      case "BEGIN":
        return this.lower(only(node.parts));
      case "||":
      case ";": {
        const parts = node.parts.map((part) => this.lower(part));
        const kind = node.kind === ";" ? "sequence" : "parallel";
        return { kind, span, mayChoose: parts.some(({ mayChoose }) => mayChoose), parts };
      }
      case "WHILE":
        return this.#loop(node);
      case "call":
        return this.#call(node, lifted);
    }
  }

  #targets(targets: readonly Formula[]): Declaration[] {
    return targets.map((target) => {
      const root = rootOf(target);
      if (root.kind !== "name") throw new RangeError("a well-typed machine assigns only to names");
      return this.#copy.declarationOf(declarationIn(root));
    });
  }

  #assignment({ span, targets, values }: Assignment, lifted: Lifted): Assign {
    return assign(
      span,
      targets.map((written, index) => {
        const target = lifted(written);
        const value = wholeValue(target, lifted(values[index] ?? written));
        return { variable: only(this.#targets([written])), value, target };
      }),
    );
  }

  /** `x :(P)` is `ANY x' WHERE P THEN x := x' END`, where the x of P is x', and its x$0 is x. */
  #becomesSuch({ span, targets, values }: Assignment, draws: Draws): Any {
    const plain = new Map(
      this.#targets(targets).map((each) => [each, { ...each, kind: "bound variable" as const }]),
    );
    const variables = targets.flatMap((each) =>
      each.kind === "name" ? resolvedName(each, this.#copy, { plain }) : [],
    );
    const assignments = [...plain].map(([variable, chosen]) => ({
      variable,
      value: nameOf(chosen),
    }));
    const condition = draws.lift(this.#drawing(only(values), { plain }), TRUE, variables);
    return any(span, variables, condition, assign(span, assignments));
  }

  #local(
    { span, variables, predicate: condition, body: written }: WrittenLocal,
    draws: Draws,
  ): Substitution {
    const names = variables.map((each) => resolvedName(each, this.#copy));
    if (condition)
      return any(
        span,
        names,
        draws.lift(this.#drawing(condition), TRUE, names),
        this.lower(written),
      );
    const locals = names.map((each) => ({ variable: declarationIn(each) }));
    const whole = this.lower(written);
    const isCode = this.#copy.machine.tree.kind === "IMPLEMENTATION";
    const body = isCode ? withoutIdleChoices(whole, names.map(declarationIn)) : whole;
    return { kind: "local", span, mayChoose: body.mayChoose, locals, body };
  }

  /** A later condition is looked at only if the earlier ones are false. */
  #if(node: Conditional, draws: Draws): Branching {
    const passed: Formula[] = [];
    return this.#branching(node, (guards) => {
      const written = this.#drawing(only(guards));
      const guard = hasDraw(written) ? draws.lift(written, and(...passed)) : written;
      passed.push(not(guard));
      return guard;
    });
  }

  /** A CASE is an IF that compares a name for its subject with each value. */
  #case(node: Conditional, lifted: Lifted): Substitution {
    if (!node.subject) throw new RangeError("a CASE has a subject");
    const value = lifted(node.subject);
    const variable = declared("subject", typeOf(value), "local variable");
    const subject = nameOf(variable, value.span);
    const body = this.#branching(node, (all) =>
      or(...all.map((each) => predicate("=", subject, this.#copy.formula(each)))),
    );
    const { span, mayChoose } = body;
    return { kind: "local", span, mayChoose, locals: [{ variable, value }], body };
  }

  #branching(node: Conditional, guardOf: (guards: readonly Formula[]) => Formula): Branching {
    const branches = node.branches.map(({ guards, body }) => ({
      guard: guardOf(guards),
      guardSpans: guards.map(({ span }) => span),
      body: this.lower(body),
    }));
    const otherwise = node.otherwise && this.lower(node.otherwise);
    const kind = node.kind === "SELECT" ? "choice" : "if";
    const mayChoose =
      kind === "choice" || branches.some(({ body }) => body.mayChoose) || !!otherwise?.mayChoose;
    return { kind, span: node.span, mayChoose, branches, otherwise };
  }

  #loop(node: Loop): Substitution {
    const body = this.lower(node.body);
    const before = new Map(changedBy(body).map((variable) => [variable, { ...variable }]));
    return {
      kind: "while",
      span: node.span,
      mayChoose: body.mayChoose,
      condition: this.#copy.formula(node.condition),
      body,
      invariant: resolved(node.invariant, this.#copy, { before }),
      variant: this.#copy.formula(node.variant),
      changed: [...before].map(([variable, copy]) => ({ variable, before: copy })),
    };
  }

  #call(
    { span, symbol, operation: name, args, outputs }: WrittenCall,
    lifted: Lifted,
  ): Substitution {
    if (!symbol) throw new RangeError("a well-typed machine calls only known operations");
    const callee = this.#operationOf(symbol);
    this.#copy.nesting.use(callee, span);
    return {
      kind: "call",
      span,
      mayChoose: callee.body.mayChoose,
      name: { name: name.name, span: name.span },
      operation: callee,
      args: args.map(lifted),
      outputs: this.#targets(outputs),
    };
  }
}

/** The one part that the grammar allows here. */
function only<T>([item]: readonly T[]): T {
  if (item === undefined) throw new RangeError("a parsed substitution has all its parts");
  return item;
}

function assign(span: Span, assignments: Assign["assignments"]): Assign {
  return { kind: "assign", span, mayChoose: false, assignments };
}

function any(span: Span, variables: Name[], condition: Formula, body: Substitution): Any {
  const mayChoose = body.mayChoose || !onlyDefines(condition, variables.map(declarationIn));
  return { kind: "any", span, mayChoose, variables, predicate: condition, body };
}

/** Whether a predicate just gives each name in turn a value, from those before it. */
function onlyDefines(condition: Formula, variables: readonly Declaration[]): boolean {
  const equations = conjunctsOf(condition);
  return (
    equations.length === variables.length &&
    equations.every((equation, index) => {
      if (!isOperation(equation, "=")) return false;
      const [left, right] = equation.operands;
      const isNext = left.kind === "name" && left.declaration === variables[index];
      return isNext && !mentions(right, variables.slice(index));
    })
  );
}

/** From a new value for `f(x)` or `r'a` to the new value of the variable that holds it. */
function wholeValue(target: Formula, part: Formula): Formula {
  if (isOperation(target, "apply")) {
    const [f, ...args] = target.operands;
    return wholeValue(f, updated(f, tupleOf(args), part));
  }
  if (target.kind !== "field") return part;
  const { record, span } = target;
  const type = typeOf(record);
  const old = type.kind === "record" ? [...type.fields] : [];
  const fields = old.map(([name, fieldType]) => {
    const kept: Formula = { kind: "field", record, field: name, type: fieldType, span };
    if (name !== target.field) return { name, value: kept };
    // The old record must have a value even if no field of it is kept, so it is still mentioned.
    return {
      name,
      value: old.length > 1 ? part : operation("@prj2", fieldType, tupleOf([kept, part])),
    };
  });
  return wholeValue(record, { kind: "rec", fields, type, span });
}
