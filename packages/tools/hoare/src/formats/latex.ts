// A verification as a LaTeX document, which needs only amsmath and geometry.

import type { OutlineLine, Sentence, Verification } from "../verification.ts";
import { evidenceOf, justificationOf, sentence } from "./text.ts";

const SYMBOLS = new Map(
  Object.entries({
    "&&": "\\land",
    "||": "\\lor",
    "!": "\\lnot",
    "=>": "\\Rightarrow",
    "<=>": "\\Leftrightarrow",
    "!=": "\\neq",
    "<=": "\\leq",
    ">=": "\\geq",
    "*": "\\cdot",
    mod: "\\bmod",
    forall: "\\forall",
    exists: "\\exists",
    ".": ".\\;",
    "...": "\\ldots",
    "{": "\\{",
    "}": "\\}",
    true: "\\mathsf{true}",
    false: "\\mathsf{false}",
  }),
);
const KEYWORD = /^(skip|if|then|elsif|else|end|while|variant|do)$/i;
const SERIES = new Map(Object.entries({ sum: "\\sum", product: "\\prod" }));
const RANGE = /^\( [\p{L}_]\S* in$/u;
const TOKEN = /[\p{L}_][\p{L}\p{M}\d_₀-₉'′]*|\d+|<=>|[<>!:]=|=>|&&|\|\||\.\.\.?|\S/gu;

export function asLatex({ outline, conditions, summary }: Verification): string {
  const inWords = (each: Sentence) => sentence(each, math);
  const items = conditions.flatMap((condition) => [
    `\\item \\textbf{${condition.verdict}}: ${condition.name}\\\\`,
    [
      `${math(condition.premise)}\\\\ ${math(`=> ${condition.conclusion}`)}`,
      ...evidenceOf(condition).map(inWords),
    ].join("\\\\\n"),
  ]);
  return [
    "\\documentclass{article}",
    "\\usepackage{amsmath}",
    "\\usepackage[margin=2cm]{geometry}",
    "\\renewcommand{\\labelenumi}{(\\theenumi)}",
    "\\newcommand{\\step}[3]{\\par\\hangindent=\\dimexpr#1em+2em\\relax\\hspace*{#1em}#2\\quad\\hspace*{\\fill}\\mbox{\\small\\itshape #3}}",
    "\\raggedright",
    "\\begin{document}",
    ...outline.map(stepOf),
    ...(items.length > 0 ? ["\\begin{enumerate}", ...items, "\\end{enumerate}"] : []),
    ...summary.map((each) => `\\par ${inWords(each)}`),
    "\\end{document}\n",
  ].join("\n");
}

function stepOf(line: OutlineLine): string {
  // FUNCTION and FOR are keywords only at the start of these lines, and elsewhere may be names.
  const hasHeading = line.rules.some((rule) => rule === "definition" || rule === "domain");
  return `\\step{${2 * line.depth}}{${math(line.kind === "assertion" ? `{${line.text}}` : line.text, hasHeading)}}{${justificationOf(line)}}`;
}

/** The tokens are only those that this tool prints, so a name is the only text of the user's. */
function math(code: string, hasHeading = false): string {
  const tokens = code.match(TOKEN) ?? [];
  if (!hasHeading) return `$${typeset(tokens)}$`;
  return `$${keyword(tokens[0] ?? "")} ${typeset(tokens.slice(1))}$`;
}

const keyword = (word: string) => `\\mathrel{\\mathbf{${word.toLowerCase()}}}`;

function typeset(tokens: readonly string[]): string {
  const pieces: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    // The author may have a function or a variable of the same name.
    const sign = RANGE.test(tokens.slice(at + 1, at + 4).join(" ")) ? SERIES.get(token) : undefined;
    if (!sign) {
      pieces.push(symbolOf(token));
      continue;
    }
    // These are the tokens of `sum(k in low..high, term)`.
    const dots = nextOutsideBrackets(tokens, at + 4, [".."]);
    const comma = nextOutsideBrackets(tokens, dots, [","]);
    const end = nextOutsideBrackets(tokens, comma, [")"]);
    const part = (from: number, to: number) => typeset(tokens.slice(from, to));
    const isLoose = nextOutsideBrackets(tokens, comma, ["+", "-", "mod", ")"]) < end;
    const term = isLoose ? `( ${part(comma + 1, end)} )` : part(comma + 1, end);
    const series = `${sign}_{${part(at + 2, at + 3)} = ${part(at + 4, dots)}}^{${part(dots + 1, comma)}} ${term}`;
    // A factor that follows would be read as part of the term.
    pieces.push(
      ["*", "/", "mod"].includes(tokens[end + 1] ?? "") ? `\\bigl( ${series} \\bigr)` : series,
    );
    at = end;
  }
  return pieces.join(" ");
}

function nextOutsideBrackets(tokens: readonly string[], from: number, wanted: string[]): number {
  let depth = 0;
  for (let at = from; at < tokens.length; at++) {
    const token = tokens[at] ?? "";
    if (depth === 0 && wanted.includes(token)) return at;
    depth += Number("([".includes(token)) - Number(")]".includes(token));
  }
  return tokens.length;
}

function symbolOf(token: string): string {
  if (KEYWORD.test(token)) return keyword(token);
  return SYMBOLS.get(token) ?? (/^[\p{L}_]/u.test(token) ? nameOf(token) : token);
}

const GREEK =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau upsilon phi chi psi omega".split(
    " ",
  );

function nameOf(name: string): string {
  const escaped = name.replace(/[_'′₀-₉α-ω]/gu, (character) => {
    const code = character.charCodeAt(0);
    if (character === "_") return "\\_";
    if ("'′".includes(character)) return "$'$";
    if (character >= "₀") return `$_${code - "₀".charCodeAt(0)}$`;
    return `$\\${GREEK[code - "α".charCodeAt(0)] ?? ""}$`.replace("\\o$", "o$");
  });
  return /^[a-z]$/i.test(name) ? name : `\\textit{${escaped}}`;
}
