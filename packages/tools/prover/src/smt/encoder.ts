// Turns a sequent into a script that is satisfiable if the sequent can be false.

import {
  isOperation,
  present,
  set,
  type Declaration,
  type Formula,
  type Name,
  type Operation,
  type Operator,
  type RecordForm,
} from "@b-machines/language";
import { elementOf, operation } from "@b-machines/system";
import { freeNamesOf, unknownsIn, type Sequent } from "../sequent.ts";
import { encodeBinder, type Bound } from "./binders.ts";
import { Closures } from "./closures.ts";
import { Instances, type Depth } from "./instances.ts";
import { Unsupported } from "./limits.ts";
import { Measures } from "./measures.ts";
import { encodingsOf, type Encoding } from "./operators.ts";
import { likelyBoundsIn, type Named } from "./points.ts";
import { Recursion } from "./recursion.ts";
import { fieldsOf, Script, type Universe } from "./script.ts";
import { carrier, product } from "./sets.ts";
import { Sums } from "./sums.ts";
import { isSet, partOf, setOf, termOf, type Symbolic } from "./symbolic.ts";
import { not } from "./terms.ts";
import { unknownOf } from "./unknowns.ts";

const NOTHING: Bound = new Map();
/** The value of an IF's condition for which each of its operands is taken. */
const BRANCHES: readonly (Symbolic | undefined)[] = [undefined, "true", "false"];

export class Encoder {
  readonly script: Script;
  readonly sums: Sums;
  readonly encode: (node: Formula, bound?: Bound) => Symbolic;
  /** Why some hypotheses were left out. That can lose a proof, but never make one. */
  readonly omissions = new Set<string>();
  /** Whether the solver is told less than B says, so that a model of the script may mean nothing. */
  readonly isPartial: boolean;
  readonly #hypotheses: readonly Formula[];
  readonly #recursion: Recursion;
  readonly #encodings: Record<Operator, Encoding>;
  readonly #values = new Map<Declaration, Symbolic>();
  readonly #inProgress = new Set<Declaration>();
  /** The equations that their names' values meet by construction. */
  readonly #met = new Set<Formula>();

  /** Throws `Unsupported` if the goal has no encoding. */
  constructor({ hypotheses, goal }: Sequent, universe: Universe, depth: Depth = "plain") {
    const script = (this.script = new Script(universe));
    this.#hypotheses = hypotheses;
    this.encode = script.nested((node, bound = NOTHING) => this.#encode(node, bound));
    const instances = new Instances(script, this.encode, depth);
    const [measures, closures] = [new Measures(script, instances), new Closures(script, instances)];
    this.sums = new Sums(script, instances);
    this.#recursion = new Recursion(script);
    this.#encodings = encodingsOf(script, measures, closures, instances);
    // Definitions are encoded from the earliest on, so that a long chain of them is not a deep recursion.
    for (const each of freeNamesOf([goal])) if (each.standsFor) this.valueOf(each);
    script.assume(not(termOf(this.encode(goal))));
    for (const each of hypotheses) this.#unlessUnsupported(() => this.#assume(each));

    const named = (names: Iterable<Declaration>): Named[] =>
      [...names].map((each) => ({ type: each.type, value: this.valueOf(each) }));
    const points = () => named(unknownsIn(goal));
    const bounds = () => likelyBoundsIn(goal).map((each) => this.encode(each));
    const companions = (): Named[] => [
      ...measures.compared.slice(0, 1).map(([, value]) => ({ type: set(value.element), value })),
      ...named(this.#values.keys()),
    ];
    this.#unlessUnsupported(() => this.sums.relate(points(), bounds));
    this.#unlessUnsupported(() => closures.relate(companions()));
    this.#unlessUnsupported(() => measures.relate(points()));
    this.isPartial = instances.isUsed || this.omissions.size > 0;
  }

  #assume(hypothesis: Formula): void {
    const [left] = isOperation(hypothesis, "=") ? hypothesis.operands : [];
    if (left?.kind === "name") this.encode(left);
    if (!this.#met.has(hypothesis)) this.script.assume(termOf(this.encode(hypothesis)));
  }

  #encode(node: Formula, bound: Bound): Symbolic {
    this.script.spend();
    switch (node.kind) {
      case "name":
        return bound.get(node.declaration) ?? this.#name(node);
      case "integer":
        return node.text;
      case "string":
        return this.script.stringOf(node.text);
      case "operation": {
        const operands: Symbolic[] = [];
        for (const each of node.operands) {
          operands.push(this.encode(each, bound));
          // The branch that is not taken may be a recursive call that would never end.
          const taken = node.operator === "IF" && node.operands[BRANCHES.indexOf(operands[0])];
          if (taken) return this.encode(taken, bound);
        }
        return this.#shared(this.#encodings[node.operator](operands, node), node);
      }
      case "binder":
        return this.#shared(encodeBinder(this, node, bound), node);
      case "field":
        return partOf(
          this.encode(node.record, bound),
          fieldsOf(node.record.type).indexOf(node.field),
        );
      case "rec":
      case "struct":
        return this.#record(node, bound);
      case "real":
        throw new Unsupported("there are no real numbers");
    }
  }

  valueOf(declaration: Declaration): Symbolic {
    const known = this.#values.get(declaration);
    if (known) return known;
    const definition = declaration.standsFor;
    const value = definition ? this.encode(definition) : this.#unknown(declaration);
    // If hypotheses define names by each other, encoding them has already given this name a value.
    if (!this.#values.has(declaration)) this.#values.set(declaration, value);
    return this.valueOf(declaration);
  }

  /** A name's value if a hypothesis `name = E` gives one, and otherwise an unknown of a form that the hypotheses allow. */
  #unknown(declaration: Declaration): Symbolic {
    const { type } = declaration;
    if (this.#inProgress.has(declaration)) return unknownOf(this.script, type)([]);
    this.#inProgress.add(declaration);
    const factsWith = (operator: Operator) =>
      this.#hypotheses.filter(
        (each): each is Operation =>
          isOperation(each, operator) &&
          each.operands[0].kind === "name" &&
          each.operands[0].declaration === declaration,
      );
    const rightSidesOf = (operator: Operator) =>
      factsWith(operator).flatMap(({ operands }) => operands.slice(1));
    const encoded = (formulas: readonly Formula[]) =>
      formulas.flatMap((each) => this.#unlessUnsupported(() => [this.encode(each)]) ?? []);
    const [equation] = factsWith("=");
    const [, right] = equation?.operands ?? [];
    const [value] = encoded(present(right));
    if (equation && value) {
      const isUnfolded = equation.isRecursive && right?.kind === "binder" && right.binder === "%";
      if (!this.#values.has(declaration) && (isUnfolded || !equation.isRecursive))
        this.#met.add(equation);
      return isUnfolded ? this.#recursion.functionDefinedBy(setOf(value)) : value;
    }
    const powersets = rightSidesOf("<:").map((each) => operation("POW", set(type), each));
    const spaces =
      type.kind === "set" || type.kind === "pair"
        ? encoded([...rightSidesOf(":"), ...powersets]).map(setOf)
        : [];
    const hasSpecialForm = ({ origin }: (typeof spaces)[number]) =>
      origin && !/^(POW1?|FIN1?|<?<->>?)$/.test(origin.operator);
    const isListed = ({ origin }: (typeof spaces)[number]) =>
      origin?.operands.every((each) => isSet(each) && each.entries());
    return unknownOf(
      this.script,
      type,
      spaces.find(hasSpecialForm) ?? spaces.find(isListed) ?? spaces[0],
    )([]);
  }

  #name({ name, declaration }: Name): Symbolic {
    if (!declaration) throw new RangeError(`${name} is not declared`);
    const { kind, type } = declaration;
    if (kind === "set") return carrier(this.script, elementOf(type));
    if (kind !== "set element" || type.kind !== "given") return this.valueOf(declaration);
    return termOf(this.script.elementNamed(type.name, name));
  }

  #record({ kind, fields, type }: RecordForm, bound: Bound): Symbolic {
    const record = kind === "struct" && type ? elementOf(type) : type;
    const labels = record?.kind === "record" ? [...record.fields.keys()] : [];
    const values = new Map(
      fields.map(({ name, value }, index) => [name ?? labels[index], this.encode(value, bound)]),
    );
    const parts = fieldsOf(record).map((name) => values.get(name) ?? "");
    return kind === "struct" && record ? product(this.script, record, parts.map(setOf)) : parts;
  }

  #shared(value: Symbolic, { type }: Formula): Symbolic {
    return typeof value === "string" && type
      ? this.script.shared(value, this.script.sortsOf(type).join())
      : value;
  }

  #unlessUnsupported<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      this.omissions.add(error.message);
      return undefined;
    }
  }
}
