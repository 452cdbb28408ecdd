// A specification as the files of one flat folder, with other values for some constants.

import { excerpt, format, InputError, type Bindings } from "@b-machines/kernel";
import {
  baseName,
  elementAt,
  fileOf,
  internalsOf,
  isOperation,
  outermost,
  placeOf,
  printTree,
  syntaxTreeOf,
  typecheck,
  type CheckedMachine,
  type Edit,
  type Source,
  type Span,
  type Specification,
} from "@b-machines/language";
import { Settable } from "./settable.ts";

/** An edit of the element at a span, in whichever file that is. */
type Change = readonly [action: Edit["action"], span: Span, text: string];

/**
 * Every file that a specification needs, the main one first. An override replaces the first PROPERTIES
 * conjunct `c = E`, or adds one, and all other text stays as it is. Throws an `InputError` if the
 * result does not type-check.
 */
export async function gather(
  specification: Specification,
  overrides: Bindings = {},
): Promise<Source[]> {
  const { loader, main: root } = internalsOf(specification);
  const changes = [
    ...overriding(loader.machines, overrides),
    ...loader.definitionFiles
      .filter(({ text }) => baseName(text) !== text)
      .map(({ span, text }): Change => ["replace", span, JSON.stringify(baseName(text))]),
    ...loader.placedMachines.flatMap(({ file }): Change[] =>
      file ? [["replace", file.span, ""]] : [],
    ),
  ];
  const files = new Map<string, Source>();
  for (const { name: asked, source } of loader.files.values()) {
    // Atelier B needs the main file to have its machine's name.
    const name = files.size === 0 ? fileOf(specification.name, root.tree.kind) : asked;
    const tree = syntaxTreeOf(source);
    const edits = changes
      .filter(([, span]) => span.source.file === source.file)
      .map(([action, span, text]) => ({ action, element: elementAt(tree, span), text }));
    const text = printTree(tree, edits);
    if ((files.get(name)?.text ?? text) !== text) {
      throw new InputError({
        code: "duplicate-name",
        message: `two different files are named ${excerpt(name)}`,
      });
    }
    files.set(name, { file: name, text });
  }

  const [main] = files.values();
  const checked =
    main && (await typecheck(main, { find: (name) => Promise.resolve(files.get(name)) }));
  if (checked?.specification) return [...files.values()];
  throw new InputError(
    (checked?.diagnostics ?? [])
      .filter(({ severity }) => !severity)
      .map((each) => ({ ...each, message: `with the values that were set, ${each.message}` })),
  );
}

function overriding(machines: readonly CheckedMachine[], overrides: Bindings): Change[] {
  const changes: Change[] = [];
  const additions = new Map<CheckedMachine, string[]>();
  for (const { name, constant, value, replaces: current } of new Settable(machines).override(
    overrides,
  )) {
    const equation = `${name} = ${format(value)}`;
    const owner = machines.find(({ tree }) => tree.constants.some(({ span }) => span === constant));
    if (!owner)
      throw new InputError({
        code: "unknown-name",
        message: `there is no constant ${excerpt(name)}`,
      });
    if (current?.span.via) {
      const message = `${name} gets its value inside a definition, which may have other uses, so it cannot be rewritten`;
      throw new InputError({ code: "unsupported", message, ...placeOf(current.span) });
    }
    const valued = machines
      .at(-1)
      ?.tree.values.find((each) => each.name.declaration?.span === constant);
    if (valued) changes.push(["replace", outermost(valued.value.span), format(value)]);
    if (current) changes.push(["replace", current.span, equation]);
    else if (!valued) additions.set(owner, [...(additions.get(owner) ?? []), equation]);
  }
  for (const [{ tree }, equations] of additions) {
    // A constant is typed in its own machine's PROPERTIES, so that clause is there.
    const span = tree.clauses.get("PROPERTIES");
    if (!span || !tree.properties) continue;
    const keyword = { ...span, end: span.start + "PROPERTIES".length };
    const needsBrackets = isOperation(tree.properties, "or", "=>");
    if (needsBrackets) changes.push(["append", keyword, " ("]);
    changes.push(["append", span, `${needsBrackets ? ")" : ""} & ${equations.join(" & ")}`]);
  }
  return changes;
}
