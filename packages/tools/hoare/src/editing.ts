// What an editor knows of a While program.

import {
  explanationOfKeyword,
  itemAt,
  notesOn,
  offerOf,
  offerOfKeyword,
  OPERATORS,
  outlineItem,
  placed,
  shallow,
  startAfterDot,
  startOfWord,
  type Declaration,
  type Diagnosis,
  type Entry,
  type Explanation,
  type Knowledge,
  type Meaning,
  type Mention,
  type Operator,
  type Piece,
  type Source,
} from "@b-machines/language";
import { highlightProgram } from "./highlight.ts";
import { tokenize } from "./syntax/lexer.ts";
import { readTriple } from "./syntax/parser.ts";
import { described } from "./syntax/typing.ts";

// prettier-ignore
const WORDS = new Map(Object.entries<Entry>({
  IF: ["IF P THEN S ELSIF Q THEN T ELSE U END", "Takes the first branch whose test is true."],
  WHILE: ["[I] WHILE P VARIANT V DO S END", "Repeats S for as long as P is true. The assertion just before it is its invariant."],
  VARIANT: ["VARIANT V", "A natural number that every turn or call makes smaller, which shows that it ends."],
  FUNCTION: ["FUNCTION f(x) = E FOR P VARIANT V", "Defines a function for use in assertions."],
  FOR: ["FOR P", "The arguments for which a function is defined."],
  skip: ["skip", "Changes nothing."],
  ":=": ["x := E", "Gives x the value of E."],
  forall: ["forall x. P", "P is true of every integer x."],
  exists: ["exists x. P", "P is true of some integer x."],
  sum: ["sum(k in a..b, E)", "The sum of E for each k from a to b."],
  product: ["product(k in a..b, E)", "The product of E for each k from a to b."],
  "/": ["a / b", "Quotient. A run fails if b is 0."],
  mod: ["a mod b", "Remainder. A run fails if b is 0."],
  "-": ["a - b", "Difference or, before one operand, negation."],
  "*": ["a * b", "Product."],
}));

/** These mean what they do in B. */
const SHARED: readonly Operator[] = [
  "&",
  "or",
  "not",
  "=>",
  "<=>",
  "=",
  "/=",
  "<",
  "<=",
  ">",
  ">=",
  "+",
];
const KEYWORDS =
  "IF THEN ELSIF ELSE END WHILE VARIANT DO skip FUNCTION FOR forall exists sum product true false and or not mod";

export function diagnoseProgram(source: Source): Diagnosis {
  return readTriple(source).reporter;
}

export function knowledgeOfProgram(source: Source): Knowledge {
  const pieces = placed(highlightProgram(source.text));
  const mentions = mentionsIn(source, pieces);
  const declarations = mentions.filter(({ start, meaning }) => meaning.span.start === start);
  return {
    mentions,
    ties: [],
    outline: declarations
      .filter(({ meaning }) => meaning.kind !== "bound variable")
      .map((each) => ({
        ...outlineItem(each.meaning.name, each.meaning.kind, each),
        detail: each.meaning.signature,
      })),
    offersAt(offset) {
      const start = startOfWord(source.text, offset);
      const isComment =
        itemAt(pieces, offset - 1)?.kind === "comment" && source.text.slice(start, offset) !== "";
      if (isComment) return undefined;
      const others = mentions
        .filter((each) => each.end !== offset)
        .map(({ meaning }) => offerOf(meaning));
      const keywords = KEYWORDS.split(" ").map((name) => offerOfKeyword(name, WORDS.get(name)));
      return {
        // A dot after a name is a quantifier's.
        start: startAfterDot(source.text, offset),
        offers: [...new Map([...others, ...keywords].map((each) => [each.name, each])).values()],
      };
    },
    explanationAt(offset) {
      const piece = itemAt(
        pieces.filter(({ kind }) => kind === "keyword" || kind === "symbol"),
        offset,
      );
      return piece && explanationOf(piece);
    },
  };
}

/** A variable is not declared, so its first mention stands for that. */
function mentionsIn(source: Source, pieces: readonly Piece[]): Mention[] {
  const { typing, reporter } = readTriple(source);
  const words = pieces.filter(({ kind }) => kind !== "comment" && kind !== "plain");
  const meanings = new Map<Declaration | string, Meaning>();
  return words.flatMap(({ kind, text, start, end }, index) => {
    if (kind !== "name") return [];
    const [name, declaration] = [text.normalize(), typing.mentions.get(start)];
    const isFunction = !declaration && words[index + 1]?.text === "(";
    // The scopes past an error are not known, so all that is written alike then counts as one.
    const key = declaration && reporter.errors === 0 ? declaration : isFunction ? `${name}(` : name;
    const own = isFunction ? "function" : typeof key === "string" ? "variable" : key.kind;
    const [header = name] = /^[^\r\n]{0,200}/.exec(source.text.slice(start, start + 200)) ?? [];
    const isTyped = declaration && shallow(declaration.type).kind !== "unknown";
    const signature = isFunction
      ? header.trim()
      : isTyped
        ? `${name} : ${described(declaration.type).replace(/^an? /, "")}`
        : name;
    const meaning = meanings.get(key) ?? {
      name,
      kind: own,
      signature,
      span: { source, start, end },
    };
    meanings.set(key, meaning);
    return { start, end, meaning };
  });
}

function explanationOf({ text, start, end }: Piece): Explanation | undefined {
  const kind = tokenize({ file: "", text })[0]?.kind ?? "";
  const operator = SHARED.find((each) => each === kind);
  if (operator) {
    const code = OPERATORS[operator].form === "infix" ? `a ${text} b` : `${text} a`;
    return { start, end, code, words: notesOn(operator) };
  }
  const entry = WORDS.get(kind) ?? WORDS.get(text.toLowerCase()) ?? WORDS.get(text.toUpperCase());
  return explanationOfKeyword({ start, end }, entry);
}
