// Copies of a specification, each with one small fault in its text.

import {
  conjunctsOf,
  edited,
  elementsOf,
  internalsOf,
  isOperation,
  locate,
  nodesIn,
  quoted,
  syntaxTreeOf,
  type CheckedMachine,
  type Node,
  type Source,
  type Specification,
  type SyntaxNode,
} from "@b-machines/language";
import { slipsAt, type Slip } from "./faults.ts";

/** One change to the text of a machine. */
export interface Mutant {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly before: string;
  readonly after: string;
  /** The whole line, once it is changed. */
  readonly changedLine: string;
  /** The specification with this change. There is none if that is ill typed. */
  readonly specification: () => Promise<Specification | undefined>;
}

/**
 * The faults are in the operations, the initialisation and the values of constants, and in the definitions that those
 * use. By default they are in the main machine alone. They come in the order of the text.
 */
export function mutantsOf(
  specification: Specification,
  machines: readonly string[] = [specification.name],
): Mutant[] {
  const written = new WrittenNodes();
  const slips = internalsOf(specification)
    .loader.machines.filter(({ name }) => machines.includes(name))
    .flatMap((machine) => slipsIn(machine, written));
  // A definition is met once for each of its uses.
  const distinct = new Map(
    slips.map((slip) => [
      [slip.span.source.file, slip.span.start, slip.span.end, slip.text].join(),
      slip,
    ]),
  );
  const fileOf = ({ span }: Slip) => specification.files.indexOf(span.source.file);
  return [...distinct.values()]
    .sort((a, b) => fileOf(a) - fileOf(b) || a.span.start - b.span.start)
    .map((slip) => mutantOf(specification, slip));
}

function slipsIn(machine: CheckedMachine, written: WrittenNodes): Slip[] {
  const { properties, values, initialisation, operations } = machine.written;
  const constants = conjunctsOf(properties).flatMap((each) =>
    isOperation(each, "=") && each.operands[0].kind === "name" ? each.operands[1] : [],
  );
  const within = (roots: readonly (Node | undefined)[], isInitialising: boolean) => {
    const nodes = nodesIn(roots);
    const targets = new Set<Node>(nodes.flatMap((each) => ("targets" in each ? each.targets : [])));
    return nodes.flatMap((node) => {
      const element = targets.has(node) ? undefined : written.of(node);
      return element ? slipsAt({ node, written: element, machine, isInitialising }) : [];
    });
  };
  return [
    ...within([...constants, ...values.map(({ value }) => value), initialisation], true),
    ...within(
      operations.map(({ body }) => body),
      false,
    ),
  ];
}

/** The nodes of the files' lossless trees, by their places. */
class WrittenNodes {
  readonly #files = new Map<string, Map<string, SyntaxNode>>();

  of({ span: { source, start, end } }: Node): SyntaxNode | undefined {
    const nodes = this.#files.get(source.file) ?? nodesOf(source);
    this.#files.set(source.file, nodes);
    let node = nodes.get(`${start}:${end}`);
    while (node?.kind === "brackets") node = node.children.find((each) => "children" in each);
    return node;
  }
}

function nodesOf(source: Source): Map<string, SyntaxNode> {
  const nodes = [...elementsOf(syntaxTreeOf(source))].filter((each) => "children" in each);
  return new Map(nodes.map((node) => [`${node.start}:${node.end}`, node]));
}

function mutantOf(specification: Specification, { span, text: after }: Slip): Mutant {
  const { file, text } = span.source;
  const { line, column } = locate(span);
  const [front, back] = [text.slice(0, span.start), text.slice(span.end)];
  // A word must not run into its neighbours, as `or` would in `P&Q`.
  const gap = (left: string, right: string) =>
    /\w\w/.test(left.slice(-1) + right.slice(0, 1)) ? " " : "";
  const put = gap(front, after) + after + gap(after, back);
  const lineStart = text.slice(span.start - column + 1, span.start);
  return {
    file,
    line,
    column,
    before: quoted(span),
    after,
    changedLine: (lineStart + put + (/.*/.exec(back)?.[0] ?? "")).trim(),
    specification: async () =>
      (await edited(specification, { file, text: front + put + back })).specification,
  };
}
