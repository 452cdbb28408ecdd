// Replaces each use of a definition by a copy of its tree, so `DD == 1+2` makes `DD*3` nine.

import { externalFormula, externalSubstitution, isDeclaredExternal } from "./library/uses.ts";
import { MAX_DEPTH, MAX_EXPANSION } from "./limits.ts";
import { Abandoned, type Reporter } from "./reporter.ts";
import type { Span } from "./source.ts";
import { asCall } from "./syntax/substitutions.ts";
import type {
  Definition,
  Formula,
  MachineTree,
  Name,
  Node,
  OperationTree,
  Origin,
  Substitution,
} from "./syntax/tree.ts";
import { isOperation, mapFormula, namesIn, present } from "./syntax/walk.ts";

/** The text that is being copied: the machine's own, or a definition's with its arguments. */
interface Frame {
  readonly via?: Span;
  /** It is an argument, which is copied once for each use of its parameter. */
  readonly isArgument?: boolean;
  /** An argument is expanded where it was written. A bound name is left as it is. */
  readonly local: (name: string) => Argument | "bound" | undefined;
}

type Argument = readonly [formula: Formula, frame: Frame, definition: string];

const TOP: Frame = { local: () => undefined };

export class Expander {
  readonly definitions = new Map<string, Definition>();
  readonly used = new Set<Definition>();
  readonly #reporter: Reporter;
  /** The names in each definition and argument, which may be expanded many times. */
  readonly #names = new Map<Node | undefined, ReturnType<typeof namesIn>>();
  #added = 0;
  #depth = 0;

  constructor(definitions: readonly Definition[], reporter: Reporter) {
    this.#reporter = reporter;
    for (const definition of definitions) {
      const { name, span } = definition.name;
      const earlier = this.definitions.get(name);
      if (!earlier) this.definitions.set(name, definition);
      else {
        const first = [earlier.name.span, "the first is here"] as const;
        reporter.error("duplicate-name", span, `${name} is defined twice`, first);
      }
    }
  }

  machine(tree: MachineTree): MachineTree {
    requireNoCycle(this.definitions);
    const formula = (each: Formula) => this.formula(each);
    return {
      ...tree,
      references: tree.references.map((each) => ({ ...each, args: each.args.map(formula) })),
      sets: tree.sets.map(({ name, elements }) => ({
        name,
        elements: elements && formula(elements),
      })),
      constraints: tree.constraints && formula(tree.constraints),
      properties: tree.properties && formula(tree.properties),
      invariant: tree.invariant && formula(tree.invariant),
      assertions: tree.assertions.map(formula),
      values: tree.values.map(({ name, value }) => ({ name, value: formula(value) })),
      initialisation: tree.initialisation && this.substitution(tree.initialisation),
      operations: tree.operations.map((each) => this.operation(each)),
      localOperations: tree.localOperations.map((each) => this.operation(each)),
    };
  }

  substitution(node: Substitution): Substitution {
    return this.#substitution(node, TOP);
  }

  operation({ name, inputs, outputs, body }: OperationTree): OperationTree {
    return {
      name,
      inputs: inputs.map((each) => ({ ...each })),
      outputs: outputs.map((each) => ({ ...each })),
      body: this.#substitution(body, binding([...inputs, ...outputs], TOP)),
    };
  }

  /** Expands a formula from outside the machine. The limits on size count from zero again. */
  query(node: Formula): Formula {
    [this.#added, this.#depth] = [0, 0];
    return this.formula(node);
  }

  formula(node: Formula, frame = TOP): Formula {
    const span = this.#enter(node.span, frame);
    const copy = this.#use(node, span, frame) ?? this.#copy(node, span, frame);
    this.#depth--;
    return copy;
  }

  /** What a parameter or a definition's name stands for. */
  #use(node: Formula, span: Span, frame: Frame): Formula | undefined {
    const [head, ...args] = isOperation(node, "apply") ? node.operands : [node];
    if (head.kind !== "name") return undefined;
    const local = frame.local(head.name);
    const definition = local ? undefined : this.definitions.get(head.name);
    let meaning: Formula;
    let origin: Origin | undefined;
    if (typeof local === "object" && head === node) {
      meaning = this.formula(local[0], local[1]);
      origin = { definition: local[2], parameter: head.name };
      if (head.before && meaning.kind === "name") meaning = { ...meaning, before: true };
    } else if (definition && isDeclaredExternal(definition, this.definitions)) {
      const operands = args.map((each) => this.formula(each, frame));
      meaning = externalFormula(definition, operands, span, this.definitions);
    } else if (definition && (head === node || definition.parameters.length > 0)) {
      const body = definition.formula ?? misused(definition, span, "a substitution", "a formula");
      meaning = this.formula(body, this.#call(definition, args, span, frame));
      origin = { definition: head.name };
    } else {
      return undefined;
    }
    const { bracketed, label } = node;
    const origins = [...present(origin), ...(meaning.origins ?? [])];
    return { ...meaning, origins, ...(bracketed && { bracketed }), ...(label && { label }) };
  }

  #copy(node: Formula, span: Span, frame: Frame): Formula {
    if (node.kind !== "binder") return mapFormula(node, (each) => this.formula(each, frame), span);
    const [variables, inner] = this.#bind(node.variables, frame);
    return mapFormula({ ...node, variables }, (each) => this.formula(each, inner), span);
  }

  #substitution(node: Substitution, frame: Frame): Substitution {
    const copy = this.#copySubstitution(node, this.#enter(node.span, frame), frame);
    this.#depth--;
    return copy;
  }

  #copySubstitution(node: Substitution, span: Span, frame: Frame): Substitution {
    const formula = (each: Formula) => this.formula(each, frame);
    const inner = (each: Substitution) => this.#substitution(each, frame);
    switch (node.kind) {
      case ":=":
      case "::":
      case ":()":
        return {
          ...node,
          span,
          targets: node.targets.map(formula),
          values: node.values.map(formula),
        };
      case "call": {
        const local = frame.local(node.operation.name);
        const definition = local ? undefined : this.definitions.get(node.operation.name);
        const isAlone = node.outputs.length === 0;
        if (definition && isAlone) {
          if (isDeclaredExternal(definition, this.definitions))
            return externalSubstitution(definition, node.args.map(formula), span);
          const body =
            definition.substitution ?? misused(definition, span, "a formula", "a substitution");
          return this.#substitution(body, this.#call(definition, node.args, span, frame));
        }
        const passed = typeof local === "object" && isAlone && !node.args[0] && asCall(local[0]);
        if (passed) return this.#substitution(passed, local[1]);
        const operation = this.#name(node.operation, frame);
        return {
          ...node,
          span,
          operation,
          outputs: node.outputs.map(formula),
          args: node.args.map(formula),
        };
      }
      case "ANY":
      case "LET":
      case "VAR": {
        const [variables, scope] = this.#bind(node.variables, frame);
        const predicate = node.predicate && this.formula(node.predicate, scope);
        return { ...node, span, variables, predicate, body: this.#substitution(node.body, scope) };
      }
      case "WHILE": {
        const [condition, body] = [formula(node.condition), inner(node.body)];
        return {
          ...node,
          span,
          condition,
          body,
          invariant: formula(node.invariant),
          variant: formula(node.variant),
        };
      }
      case "PRE":
      case "ASSERT":
      case "IF":
      case "SELECT":
      case "CASE":
        return {
          ...node,
          span,
          subject: node.subject && formula(node.subject),
          branches: node.branches.map((each) => ({
            guards: each.guards.map(formula),
            body: inner(each.body),
          })),
          otherwise: node.otherwise && inner(node.otherwise),
        };
      case "skip":
      case "BEGIN":
      case "||":
      case ";":
      case "CHOICE":
        return { ...node, span, parts: node.parts.map(inner) };
    }
  }

  /** A definition may bind the name that it is passed. Any other bound name hides a definition. */
  #bind(variables: readonly Name[], frame: Frame): [Name[], Frame] {
    const inner = binding(
      variables.filter(({ name }) => !frame.local(name)),
      frame,
    );
    return [variables.map((each) => this.#name(each, inner)), inner];
  }

  #call(definition: Definition, args: readonly Formula[], via: Span, caller: Frame): Frame {
    this.used.add(definition);
    const { name, parameters } = definition;
    const { bound } = this.#namesIn(definition.substitution ?? definition.formula);
    const captures = (free: string) =>
      bound.has(free) && parameters.every((each) => each.name !== free);
    for (const arg of bound.size > 0 ? args : []) {
      const captured = [...this.#namesIn(arg).free].find(captures);
      if (captured === undefined) continue;
      const message = `${name.name} binds a ${captured} of its own, which captures this one. Rename either`;
      this.#reporter.warning("capture", arg.span, message);
    }
    if (args.length !== parameters.length) {
      const message = `${name.name} takes ${parameters.length} argument(s), but is given ${args.length}`;
      throw new Abandoned("wrong-argument-count", via, message, [name.span, "it is defined here"]);
    }
    const frame = { ...caller, isArgument: true };
    const passed = new Map(
      args.map((arg, at) => [parameters[at]?.name, [arg, frame, name.name] as const]),
    );
    return { via, local: (parameter) => passed.get(parameter) };
  }

  #namesIn(node: Node | undefined): ReturnType<typeof namesIn> {
    const names = this.#names.get(node) ?? namesIn(node);
    this.#names.set(node, names);
    return names;
  }

  #name(name: Name, frame: Frame): Name {
    const meaning = this.formula(name, frame);
    if (meaning.kind === "name") return meaning;
    throw new Abandoned("bad-definition", meaning.span, `only a name can stand for ${name.name}`);
  }

  #enter(written: Span, { via, isArgument }: Frame): Span {
    const span = via ? { ...written, via } : written;
    if (++this.#depth > MAX_DEPTH) {
      throw new Abandoned("too-large", span, `this is nested over ${MAX_DEPTH} deep`);
    }
    if ((via ?? isArgument) && ++this.#added > MAX_EXPANSION) {
      const message = `the definitions expand to more than ${MAX_EXPANSION} nodes`;
      throw new Abandoned("too-large", span, message);
    }
    return span;
  }
}

function binding(variables: readonly Name[], outer: Frame): Frame {
  const bound = new Set(variables.map(({ name }) => name));
  return { ...outer, local: (name) => (bound.has(name) ? "bound" : outer.local(name)) };
}

function misused({ name }: Definition, span: Span, is: string, wanted: string): never {
  const message = `${name.name} is ${is}, but ${wanted} is needed here`;
  throw new Abandoned("bad-definition", span, message, [name.span, "it is defined here"]);
}

/** Unused definitions count too, as they do in ProB and Atelier B. */
function requireNoCycle(definitions: ReadonlyMap<string, Definition>): void {
  const cleared = new Set<Definition>();
  const path: Definition[] = [];
  const visit = (definition: Definition) => {
    if (cleared.has(definition) || isDeclaredExternal(definition, definitions)) return;
    const { name, span } = definition.name;
    if (path.includes(definition)) {
      const cycle = [...path.slice(path.indexOf(definition)), definition].map(
        (each) => each.name.name,
      );
      throw new Abandoned("cycle", span, `${name} is defined by itself: ${cycle.join(" -> ")}`);
    }
    if (path.push(definition) > MAX_DEPTH) {
      throw new Abandoned("too-large", span, `definitions use each other over ${MAX_DEPTH} deep`);
    }
    for (const used of namesIn(definition.substitution ?? definition.formula).free) {
      const next = definition.parameters.some((each) => each.name === used)
        ? undefined
        : definitions.get(used);
      if (next) visit(next);
    }
    cleared.add(definition);
    path.pop();
  };
  for (const definition of definitions.values()) visit(definition);
}
