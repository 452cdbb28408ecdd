// The JavaScript that is being written. It holds only numbers, operators and names made here: no
// name or string from a user's file is ever part of it.

/** A place in the code after which some names keep their values. */
export interface Binding {
  /** Stands in the code where the names get their values. */
  readonly mark: string;
  readonly number: number;
  /** The variable for each expression that depends on no later names. */
  readonly remembered: Map<string, string>;
}

export class Script {
  readonly #imports = new Map<unknown, string>();
  readonly #definitions: string[] = [];
  readonly #bindings: Binding[] = [];
  #names = 0;

  newName(): string {
    return `x${this.#names++}`;
  }

  /** The name by which the code can use a function or an object from outside. */
  use(value: object): string {
    const name = this.#imports.get(value) ?? this.newName();
    this.#imports.set(value, name);
    return name;
  }

  call(callee: (...args: never[]) => unknown, ...args: string[]): string {
    return `${this.use(callee)}(${args.join(", ")})`;
  }

  define(expression: string): string {
    const name = this.newName();
    this.#definitions.push(`const ${name} = ${expression};`);
    return name;
  }

  /** A variable for use within one expression. Generated functions never recurse, so it can be shared by all their calls. */
  temporary(): string {
    const name = this.newName();
    this.#definitions.push(`let ${name} = 0;`);
    return name;
  }

  /** Bindings must be made in the order in which their marks come in the code. */
  newBinding(): Binding {
    const number = this.#bindings.length;
    const binding = { mark: `/*${number}*/`, number, remembered: new Map<string, string>() };
    this.#bindings.push(binding);
    return binding;
  }

  /** An expression that is evaluated when it is first needed, and not again until the binding is made anew. */
  remember(js: string, { remembered }: Binding): string {
    const name = remembered.get(js) ?? this.newName();
    remembered.set(js, name);
    return `(${name} ??= ${js})`;
  }

  /** Runs the definitions, and gives the value of an expression. */
  run(result: string): unknown {
    const imports = [...this.#imports.values()].map(
      (name, index) => `const ${name} = imports[${index}];`,
    );
    const declarations = (_: string, number: string) => {
      const names = [...(this.#bindings[Number(number)]?.remembered.values() ?? [])];
      return names.length > 0 ? `let ${names.join(", ")};\n` : "";
    };
    const text = ['"use strict";', ...imports, ...this.#definitions, `return ${result};`]
      .join("\n")
      .replace(/\/\*(\d+)\*\//g, declarations);
    // eslint-disable-next-line @typescript-eslint/no-implied-eval
    const build = new Function("imports", text) as (imports: unknown[]) => unknown;
    return build([...this.#imports.keys()]);
  }
}
