// The file of a machine whose code is written by hand, such as a sensor: an interface, under the text of its specification.

import { standsForASet } from "@b-machines/language";
import type { Operation, Typed } from "@b-machines/system";
import { linesOf } from "../../comments.ts";
import { unsupported } from "../../refusal.ts";
import { block } from "../../text.ts";
import { Translator } from "../formulas/translator.ts";
import { declaredShape, invariantOf, shapeOfMembers } from "../formulas/typing.ts";
import { Members } from "../identifiers.ts";
import { isSameShape, plainShape, type Shape } from "../shapes.ts";
import type { Export } from "../source-file.ts";
import type { Signature } from "../statements/body.ts";
import { instantiated, typeText } from "../values/types.ts";
import { MachineFile } from "./machine-file.ts";
import { guarded } from "./methods.ts";
import { resultType, setsOfOutput } from "./outputs.ts";
import { withIncluded, type Getter, type Origin, type Project, type Unit } from "./unit.ts";

export class MachineInterface extends MachineFile implements Unit {
  readonly isByHand = true;
  readonly declaredClass: Export;
  readonly #members = new Members();
  readonly #methods = new Map<string, { signature: Signature; text: string }>();
  readonly #getters = new Map<string, Getter>();

  constructor(origin: Origin, project: Project) {
    super(origin, project);
    this.declaredClass = { ...this.file.claim(this.name), isType: true };
  }

  /** As for a class, the text comes afterwards: it has only the variables that a machine above turns out to read. */
  translate(): () => string {
    const { machine } = this.origin;
    const generics = machine.parameters.filter(standsForASet).flatMap(({ name }) => {
      const set = this.named(name, "set");
      return set ? this.genericFor(set) : [];
    });
    this.declareOwn();
    for (const [name, operation] of this.system.operations)
      if (machine.operations.has(name)) this.#methods.set(name, this.#methodFor(name, operation));
    return () => {
      const members = [...this.#getters.values(), ...this.#methods.values()].map(
        ({ text }) => text,
      );
      const texts = withIncluded(machine).map(({ tree }) => tree.name.span.source.text.trim());
      const comment = ["// An object of this type must keep to this specification.", ...texts];
      const name = instantiated(this.declaredClass.identifier, generics);
      this.file.declare(this.declaredClass, [`interface ${name} ${block(members)}`], {
        comments: linesOf(comment.join("\n\n")),
      });
      return this.file.text();
    };
  }

  signatureOf(operation: string): Signature {
    const method = this.#methods.get(operation);
    if (!method)
      throw new RangeError(`a well-typed machine calls only known operations, not ${operation}`);
    return method.signature;
  }

  getterOf(name: string): Getter {
    const known = this.#getters.get(name);
    if (known) return known;
    const variable = this.named(name, "variable");
    const concrete = withIncluded(this.origin.machine).flatMap(({ tree }) => [...tree.concrete]);
    if (!variable || !concrete.some(({ span }) => span === variable.span))
      unsupported(
        variable?.span ?? this.system.main.span,
        `${name} is abstract, and ${this.name} is written by hand. Make it a concrete variable`,
      );
    const shape = declaredShape(variable, invariantOf(this), this);
    const member = this.#members.claim(name, "public");
    const getter = { member, shape, text: `readonly ${member}: ${typeText(shape, this, true)};` };
    this.#getters.set(name, getter);
    return getter;
  }

  #methodFor(name: string, operation: Operation) {
    const precondition = [...operation.precondition, ...guarded(operation.body)[0]];
    const [site, facts] = [new Translator(this), [...precondition, ...invariantOf(this)]];
    const inputs = operation.inputs.map(({ name, declaration }) => ({
      text: site.claim(name),
      shape: declaredShape(declaration, precondition, this),
    }));
    const shapeOf = ({ declaration }: Typed): Shape => {
      const general = plainShape(declaration.type);
      const [first = general, ...rest] = setsOfOutput(declaration, operation.body, facts, this).map(
        (set) => (set ? shapeOfMembers(set, this) : general),
      );
      return rest.every((each) => isSameShape(each, first)) ? first : general;
    };
    const outputs = operation.outputs.map((each) => ({ name: each.name, shape: shapeOf(each) }));
    const member = this.#members.claim(name, "public");
    const parameters = inputs.map(({ text, shape }) => `${text}: ${typeText(shape, this, true)}`);
    // In an interface, a bare `new(...)` would declare a constructor.
    const header = `${member === "new" ? '"new"' : member}(${parameters.join(", ")})`;
    return {
      signature: { member, inputs: inputs.map(({ shape }) => shape), outputs, isByHand: true },
      text: `${header}: ${resultType(outputs, this, true)};`,
    };
  }
}
