// Elaborates every operation of every instance, each once.

import type { Diagnostic } from "@b-machines/kernel";
import {
  checkQuery,
  conjunctsOf,
  placeOf,
  present,
  printType,
  set,
  unknown,
  type Declaration,
  type Formula,
  type OperationSymbol,
} from "@b-machines/language";
import { and, nameOf } from "./building.ts";
import type { Copies, Copy } from "./instances.ts";
import { gluingOf, type Gluing } from "./levels.ts";
import { Lowering } from "./lowering.ts";
import type { Operation, Substitution, Typed } from "./system.ts";
import { mentions } from "./walk.ts";

export class Operations {
  readonly #byCopy = new Map<Copy, Map<OperationSymbol, Operation>>();

  /** A copy comes after those that it names, so what an operation calls is always there already. */
  constructor(copies: Copies) {
    for (const copy of copies.inOrder) {
      const own = new Map<OperationSymbol, Operation>();
      const add = (symbol: OperationSymbol, elaborate: () => Operation) =>
        own.set(symbol, copies.nesting.measure(elaborate));
      this.#byCopy.set(copy, own);
      for (const symbol of copy.machine.localOperations)
        add(symbol, () => this.#local(copy, symbol));
      const [gluing, { abstraction }] = [gluingOf(copies, copy), copy];
      for (const [name, symbol] of copy.machine.operations) {
        const abstract = abstraction?.machine.operations.get(name);
        if (gluing && abstraction && abstract)
          add(symbol, () =>
            this.#refining(copy, symbol, this.offered(abstraction, abstract), gluing),
          );
        else if (gluing) add(symbol, () => this.#added(copy, symbol, gluing));
        else if (!symbol.link) add(symbol, () => this.#elaborate(copy, symbol));
      }
    }
  }

  /** One of a copy's `operations`. If a refinement promotes it, it is more than what is called. */
  offered(copy: Copy, symbol: OperationSymbol): Operation {
    return this.#byCopy.get(copy)?.get(symbol) ?? this.of(copy, symbol);
  }

  /** An operation that a copy has, promotes or can call. */
  of(copy: Copy, symbol: OperationSymbol): Operation {
    const [owner, own] = copy.ownerOf(symbol);
    const operation = this.#byCopy.get(owner)?.get(own);
    if (!operation) throw new RangeError(`no machine has the operation ${symbol.name}`);
    return operation;
  }

  loweringFor(copy: Copy): Lowering {
    return new Lowering(copy, (symbol) => this.of(copy, symbol));
  }

  #local(copy: Copy, symbol: OperationSymbol): Operation {
    const specified = this.#elaborate(copy, symbol.specification ?? symbol);
    const shared = writesOf(copy, symbol);
    const gluing = {
      machine: `the specification of ${symbol.name}`,
      shared,
      variables: [],
      glue: [],
    };
    return this.#refining(copy, symbol, specified, gluing);
  }

  #refining(copy: Copy, symbol: OperationSymbol, abstract: Operation, gluing: Gluing): Operation {
    const { inputs, outputs, precondition, body, abstraction: further } = abstract;
    const shared = [...outputs.map(({ declaration }) => declaration), ...gluing.shared];
    for (const part of symbol.link ? [] : (["inputs", "outputs"] as const))
      for (const [index, { declaration }] of abstract[part].entries())
        for (const own of present(symbol[part][index])) copy.identify(own, declaration);
    const own = symbol.link
      ? this.#promoted(copy, symbol, abstract)
      : this.#elaborate(copy, symbol);
    const { span, mayChoose } = own.body;
    const condition = and(...own.precondition);
    return {
      ...own,
      ...(!own.samples && own.sampleErrors.length === 0 && { samples: abstract.samples }),
      inputs,
      outputs,
      precondition,
      body:
        own.precondition.length === 0
          ? own.body
          : {
              kind: "assert",
              keyword: "PRE",
              refines: true,
              span,
              mayChoose,
              condition,
              body: own.body,
            },
      abstraction: { ...gluing, shared, body, further },
    };
  }

  /** An operation that the abstraction lacks must leave the abstract state as it is. */
  #added(copy: Copy, symbol: OperationSymbol, gluing: Gluing): Operation {
    const own = this.#elaborate(copy, symbol);
    const body: Substitution = {
      kind: "assign",
      span: own.span,
      mayChoose: false,
      assignments: [],
    };
    return { ...own, abstraction: { ...gluing, body, further: undefined } };
  }

  /** A call of the promoted operation, with the inputs and outputs of the one that it refines. */
  #promoted(copy: Copy, symbol: OperationSymbol, { inputs, outputs }: Operation): Operation {
    const operation = this.of(copy, symbol);
    const { name } = symbol;
    const span =
      copy.machine.tree.promotes.find((each) => each.name === name)?.span ?? copy.instance.span;
    copy.nesting.use(operation, span);
    const body: Substitution = {
      kind: "call",
      span,
      mayChoose: operation.body.mayChoose,
      name: { name, span },
      operation,
      args: inputs.map(({ declaration }) => nameOf(declaration, span)),
      outputs: outputs.map(({ declaration }) => declaration),
    };
    return {
      ...operation,
      instance: copy.instance,
      span,
      extent: [span, span],
      precondition: [],
      body,
    };
  }

  #elaborate(copy: Copy, symbol: OperationSymbol): Operation {
    const { tree, inputs, outputs } = symbol;
    const whole = this.loweringFor(copy).lower(tree.body);
    const outermost = whole.kind === "assert" && whole.keyword === "PRE" ? whole : undefined;
    const results = outputs.map((each) => copy.declarationOf(each));
    return {
      instance: copy.instance,
      span: tree.name.span,
      extent: [(tree.outputs[0] ?? tree.name).span, tree.body.span],
      inputs: inputs.map((each) => typed(copy, each)),
      outputs: outputs.map((each) => typed(copy, each)),
      // A PRE may type the outputs, which have no values yet.
      precondition: conjunctsOf(outermost?.condition).filter((each) => !mentions(each, results)),
      body: outermost?.body ?? whole,
      abstraction: undefined,
      writes: writesOf(copy, symbol),
      ...samplesOf(copy, inputs),
    };
  }
}

function writesOf(copy: Copy, { writes }: OperationSymbol): Declaration[] {
  return [...writes]
    .flatMap((name) => present(copy.machine.scope.find(name)))
    .map((each) => copy.declarationOf(each));
}

export function typed(copy: Copy, written: Declaration): Typed {
  const declaration = copy.declarationOf(written);
  return { name: declaration.name, declaration, notation: printType(written.type) };
}

/** A definition `SAMPLES_p` offers values for every input named p, where there are too many to try. */
function samplesOf(copy: Copy, inputs: readonly Declaration[]) {
  const none = (...sampleErrors: Diagnostic[]) => ({ samples: undefined, sampleErrors });
  const samples: Formula[] = [];
  for (const { name, type } of inputs) {
    const text = `SAMPLES_${name}`;
    const definition = copy.machine.expander.definitions.get(text);
    if (!definition) return none();
    const { formula, diagnostics } = checkQuery(copy.machine, { file: text, text });
    if (!formula) return none(...diagnostics);
    const wanted = printType(set(type));
    if (printType(formula.type ?? unknown()) !== wanted) {
      const message = `${text} must have the type ${wanted}`;
      return none({ code: "type-mismatch", message, ...placeOf(definition.name.span) });
    }
    samples.push(copy.formula(formula));
  }
  return { samples, sampleErrors: [] };
}
