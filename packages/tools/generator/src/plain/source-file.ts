// One generated file: its imports, its declarations, and the support that they turn out to call.

import { isIdentifier, quoted } from "../text.ts";
import { identifierFor } from "./identifiers.ts";
import { SUPPORT, type Support } from "./support.ts";

interface Entry {
  readonly identifier: string;
  readonly text: string;
  readonly isExported: boolean;
}

/** What another file needs to import a declaration. */
export interface Export {
  readonly file: SourceFile;
  readonly name: string;
  readonly identifier: string;
  readonly isType?: boolean;
}

export class SourceFile {
  readonly name: string;
  readonly #global = new Set<string>();
  /** A global name is chosen when it is first needed, and must not be hidden by a local one that is there already. */
  readonly #local = new Set<string>();
  readonly #imports = new Map<Export, string>();
  readonly #declarations: Entry[] = [];
  readonly #support = new Map<Support, Entry>();

  constructor(machine: string) {
    this.name = `${machine}.ts`;
  }

  claim(name: string): Export {
    const identifier = identifierFor(
      name,
      (each) => this.#global.has(each) || this.#local.has(each),
    );
    this.#global.add(identifier);
    return { file: this, name: isIdentifier(name) ? name : identifier, identifier };
  }

  claimLocal(name: string, inUse: ReadonlySet<string>): string {
    const identifier = identifierFor(name, (each) => this.#global.has(each) || inUse.has(each));
    this.#local.add(identifier);
    return identifier;
  }

  /** Each statement declares the claimed name. One that is not exported is left out unless it is used. */
  declare(
    { name, identifier, isType }: Export,
    statements: readonly string[],
    {
      isExported = true,
      comments = [],
    }: { isExported?: boolean; comments?: readonly string[] } = {},
  ): void {
    const keyword = isExported && name === identifier ? "export " : "";
    const alias =
      isExported && name !== identifier
        ? [`export ${isType ? "type " : ""}{ ${identifier} as ${name} };`]
        : [];
    const text = [...comments, ...statements.map((each) => keyword + each), ...alias].join("\n");
    this.#declarations.push({ identifier, text, isExported });
  }

  /** The identifier here of something that this file or another declares. */
  mention(declared: Export): string {
    if (declared.file === this) return declared.identifier;
    const identifier = this.#imports.get(declared) ?? this.claim(declared.name).identifier;
    this.#imports.set(declared, identifier);
    return identifier;
  }

  support(name: Support): string {
    const known = this.#support.get(name);
    if (known) return known.identifier;
    const { identifier } = this.claim(name);
    const text = SUPPORT[name]((other) => (other === name ? identifier : this.support(other)));
    this.#support.set(name, { identifier, text, isExported: false });
    return identifier;
  }

  /** A translation that was tried and given up may have asked for things, so only what the code mentions is written. */
  text(): string {
    const entries = [...this.#declarations, ...this.#support.values()];
    const kept = new Set(entries.filter(({ isExported }) => isExported));
    const words = new Set<string>();
    for (const { text } of kept) {
      for (const word of wordsOf(text)) words.add(word);
      for (const each of entries) if (words.has(each.identifier)) kept.add(each);
    }
    const imported = [...this.#imports].filter(([, identifier]) => words.has(identifier));
    const imports = [...new Set(imported.map(([{ file }]) => file.name))].sort().map((from) => {
      const names = imported
        .filter(([{ file }]) => file.name === from)
        .map(
          ([{ name, isType }, identifier]) =>
            (isType ? "type " : "") + (name === identifier ? name : `${name} as ${identifier}`),
        );
      return `import { ${names.join(", ")} } from ${quoted(`./${from}`)};`;
    });
    const texts = entries.filter((each) => kept.has(each)).map(({ text }) => text);
    return [imports.join("\n"), ...texts].join("\n\n");
  }
}

function wordsOf(text: string): string[] {
  const code = text.replace(/"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[^]*?\*\//g, " ");
  return code.match(/[\p{ID_Continue}$]+/gu) ?? [];
}
