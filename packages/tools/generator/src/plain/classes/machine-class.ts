// The file of a machine that has code. Its parts are written when they are first asked for, by this machine or by another.

import type { Diagnostic } from "@b-machines/kernel";
import {
  standsForASet,
  type Declaration,
  type Formula,
  type Name,
  type Span,
} from "@b-machines/language";
import { declarationIn, nameOf, type Operation, type Substitution } from "@b-machines/system";
import { Comments, documentation, linesOf } from "../../comments.ts";
import { unsupported } from "../../refusal.ts";
import { block } from "../../text.ts";
import type { Code } from "../code.ts";
import { Translator } from "../formulas/translator.ts";
import { Members } from "../identifiers.ts";
import { plainShape } from "../shapes.ts";
import type { Export } from "../source-file.ts";
import { statementsOf, type Signature } from "../statements/body.ts";
import { Mixed, Variables } from "../statements/variables.ts";
import { instantiated, typeText } from "../values/types.ts";
import { constructionOf, type Parameter } from "./construction.ts";
import { Links } from "./links.ts";
import { MachineFile } from "./machine-file.ts";
import { methodOf, promoted, type Method, type Workplace } from "./methods.ts";
import { State } from "./state.ts";
import { abstractOf, type Getter, type Origin, type Project, type Unit } from "./unit.ts";

export class MachineClass extends MachineFile implements Unit {
  readonly isByHand = false;
  readonly declaredClass: Export | undefined;
  readonly #project: Project;
  readonly #members = new Members();
  readonly #links: Links;
  readonly #state: State;
  readonly #parameters: readonly Parameter[];
  readonly #operations: ReadonlyMap<string, { operation: Operation; member: string }>;
  readonly #methods = new Map<string, Method>();
  readonly #getters = new Map<Declaration, Getter>();
  readonly #comments: Comments;
  /** A comment is given out once, and a method may be written twice. */
  readonly #commentsAt = new Map<Span, string[]>();

  /** The machines that it names are in the project already. */
  constructor(origin: Origin, project: Project, isMain: boolean) {
    super(origin, project);
    const { machine, system } = origin;
    const abstract = abstractOf(machine);
    this.#project = project;
    this.#comments = new Comments(machine.tree.name.span.source);
    const hasState =
      abstract.operations.size > 0 || (system.levels.at(-1)?.variables.length ?? 0) > 0;
    this.declaredClass = isMain || hasState ? this.file.claim(this.name) : undefined;
    this.#parameters = abstract.parameters.flatMap((each) => this.#parameterFor(each));
    this.#links = new Links(this, project, this, this.#members);
    this.#state = new State(this, this.#links, this.#members, (slice) => this.#tryKeeping(slice));
    const entries = [
      ...[...system.operations].filter(([name]) => machine.operations.has(name)),
      ...system.localOperations,
    ].map(([name, operation]) => {
      const member = this.#members.claim(
        name,
        system.localOperations.has(name) ? "private" : "public",
      );
      const own = operation.instance === system.main ? operation : promoted(name, operation);
      return [name, { operation: own, member }] as const;
    });
    this.#operations = new Map(entries);
  }

  /** Translates everything. The text comes afterwards, since a machine above may yet ask for a getter or a constant. */
  translate(): () => string {
    this.declareOwn();
    const { declaredClass } = this;
    if (!declaredClass) return () => this.file.text();
    this.#state.declareOwn();
    const construction = this.#writing((around) =>
      constructionOf(this.name, this.origin, this.#parameters, this.#links, around),
    );
    for (const variable of this.#state.own.keys()) this.#getterFor(variable);
    // An imported machine may hold a variable that the abstract one offers.
    const { variables, concrete } = abstractOf(this.origin.machine).tree;
    for (const each of variables) if (concrete.has(each)) this.getterOf(each.name);
    const methods = [...this.#operations.keys()].map(
      (name) => [name, this.#methodFor(name)] as const,
    );
    for (const { warnings } of [construction, ...methods.map(([, method]) => method)])
      for (const { warning } of warnings) this.#project.warn(warning);

    return () => {
      const { tree, operations } = abstractOf(this.origin.machine);
      const abstractComments = new Comments(tree.name.span.source);
      const header = documentation(abstractComments.above(tree.name.span));
      const members = methods.map(([name, method]) => {
        const written = operations.get(name)?.tree;
        const comments = written
          ? abstractComments.above((written.outputs[0] ?? written.name).span)
          : this.#commentsAbove(
              this.system.localOperations.get(name)?.extent[0] ?? this.system.main.span,
            );
        return [...documentation([...comments, ...unchecked(method)]), method.text()].join("\n");
      });
      const body = [
        construction.text(documentation(unchecked(construction))),
        ...[...this.#getters.values()].map(({ text }) => text),
        ...members,
      ];
      const generics = this.#parameters.flatMap(({ generic }) => generic ?? []);
      const name = instantiated(declaredClass.identifier, generics);
      this.file.declare(declaredClass, [`class ${name} ${block([body.join("\n\n")])}`], {
        comments: header,
      });
      return this.file.text();
    };
  }

  signatureOf(operation: string): Signature {
    return this.#methodFor(operation).signature;
  }

  getterOf(name: string): Getter {
    const variable = this.system.levels.at(-1)?.variables.find((each) => each.name === name);
    if (!variable)
      unsupported(this.system.main.span, `${this.name} has no variable ${name} of its own`);
    return this.#getterFor(variable);
  }

  override definitionOf(declaration: Declaration): Formula | undefined {
    const isVariable = declaration.kind === "variable" && !declaration.standsFor;
    return isVariable ? this.#state.definitionOf(declaration) : super.definitionOf(declaration);
  }

  override read(name: Name): Code {
    const declaration = declarationIn(name);
    if (declaration.kind === "variable") return this.#state.read(declaration);
    return this.#parameters.find((each) => each.declaration === declaration) ?? super.read(name);
  }

  #parameterFor(written: Declaration): Parameter[] {
    const isSet = standsForASet(written);
    const declaration = this.named(written.name, isSet ? "set" : "parameter");
    if (!declaration) return [];
    const generic = isSet ? this.genericFor(declaration) : undefined;
    const member = this.#members.claim(generic ?? written.name, "private");
    return [
      { declaration, generic, member, text: `this.${member}`, shape: plainShape(declaration.type) },
    ];
  }

  #getterFor(variable: Declaration): Getter {
    const known = this.#getters.get(variable);
    if (known) return known;
    const name = nameOf(variable);
    const { text, shape } = this.#state.reading([name], () => new Translator(this).value(name));
    const member = this.#members.claim(variable.name, "public");
    const getter = {
      member,
      shape,
      text: `get ${member}(): ${typeText(shape, this, true)} { return ${text}; }`,
    };
    this.#getters.set(variable, getter);
    return getter;
  }

  #methodFor(name: string): Method {
    const entry = this.#operations.get(name);
    if (!entry)
      throw new RangeError(`a well-typed machine calls only known operations, not ${name}`);
    const title = this.system.localOperations.has(name) ? undefined : `${this.name}.${name}`;
    const method =
      this.#methods.get(name) ??
      this.#writing((around) => methodOf(entry.operation, entry.member, title, around));
    this.#methods.set(name, method);
    return method;
  }

  #tryKeeping(slice: Substitution): void {
    this.#writing((around) => {
      for (const { operation } of this.#operations.values())
        for (const { name, declaration } of operation.inputs)
          around.site.bind(declaration, { text: name, shape: plainShape(declaration.type) });
      return around.keeping(slice);
    });
  }

  #commentsAbove(span: Span): string[] {
    const comments = this.#commentsAt.get(span) ?? this.#comments.above(span);
    this.#commentsAt.set(span, comments);
    return comments;
  }

  /** Writes one function, again and again until each of its locals has a shape that holds all its values. */
  #writing<T>(write: (around: Workplace) => T, mixed: ReadonlySet<Declaration> = new Set()): T {
    const site = new Translator(this);
    const isB0 = this.origin.machine.tree.kind === "IMPLEMENTATION";
    const around: Workplace = {
      site,
      state: this.#state,
      variables: new Variables(site, mixed, isB0),
      isBounded: isB0 && this.#project.isProved,
      commentsAbove: (span) => this.#commentsAbove(span),
      calleeOf: ({ name: { name, span } }) => {
        if (this.system.localOperations.has(name))
          return { receiver: "this", signature: this.signatureOf(name) };
        const home =
          this.#links.find(name, "operation") ?? unsupported(span, `no machine here has ${name}`);
        return { receiver: home.receiver, signature: home.unit.signatureOf(home.name) };
      },
      keeping: (slice) => {
        const variables = new Variables(site, { has: () => true }, false);
        return slice ? statementsOf(slice, { ...around, variables, commentsAbove: () => [] }) : [];
      },
    };
    try {
      return write(around);
    } catch (error) {
      if (!(error instanceof Mixed)) throw error;
      return this.#writing(write, new Set([...mixed, error.variable]));
    }
  }
}

const unchecked = ({
  warnings,
}: {
  warnings: readonly { condition: string; warning: Diagnostic }[];
}) =>
  warnings.flatMap(({ condition }) =>
    linesOf(`// Not checked, so the caller must see to it: ${condition}`),
  );
