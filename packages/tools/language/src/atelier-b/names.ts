// The names that Atelier B refuses or warns about.

import type { Reporter } from "../reporter.ts";
import { baseName, fileOf, isComponentFile, stemOf } from "../source.ts";
import type { Name } from "../syntax/tree.ts";
import { words } from "../syntax/vocabulary.ts";
import type { CheckedMachine } from "../typing/machine.ts";
import { withArticle } from "../typing/scope.ts";

/** The reference manual's appendix A, and the words of the logic solver. */
const RESERVED = new Set(
  words(`tree btree const top sons prefix postfix sizet mirror rank father son subtree arity bin
    left right infix real floor ceiling REAL FLOAT
    finite infinite choice plus minus multiply divide trace FORWARD FORWARDTHEORIES NORMAL
    NORMALTHEORIES PROOFLEVEL PROOFMETHOD SET SETSPE THEORIES THEORY ARI CATL DED DEF FLAT GEN HYP IS
    LMAP MAP MODR NEWV RES REV RULE SHELL SUB WRITE band bappend bcall bcall1 bcall2 bcatl bclean
    bclose bcompile bconnect bcrel bcrelr bcrer bctrule bdef1 bdef2 bdump berv bfwd bget bgethyp
    bgetresult bgoal bguard bhalt bident binhyp blemma blen blenf blent blident bload blvar bmark
    bmatch bmodr bnewv bnlmap bnmap bnot bnum bpattern bpop bprintf bproved breade breadf brecompact
    bresetcomp bresult brev brule bsearch bsetmode bshell bslmap bsmap bsparemem bsrv bstatistics
    bstring bsubfrm btest bunproved bUpident bvrb bwritef bwritem`),
);

export function checkSpelling({ name, span }: Name, reporter: Reporter): void {
  if (RESERVED.has(name)) {
    reporter.error("atelier-name", span, `${name} is reserved in Atelier B. Choose another name`);
  } else if (/[^\w.]/.test(name)) {
    reporter.error("atelier-name", span, "Atelier B's names have only ASCII letters, digits and _");
  } else if (name.length === 1) {
    reporter.warning(
      "atelier-name",
      span,
      `Atelier B's prover refuses one-letter names. Write ${name}${name}`,
    );
  }
}

/** Atelier B has one name space, and ignores the dot of a prefix. */
export function checkClashes(
  { tree, scope, links, callable, operations, localOperations, refines }: CheckedMachine,
  reporter: Reporter,
): void {
  const { name: machine, span: header } = tree.name;
  const { file } = header.source;
  const hasWrongEnding =
    isComponentFile(file) && baseName(file) !== fileOf(stemOf(file), tree.kind);
  if (stemOf(file) !== machine || hasWrongEnding) {
    reporter.error(
      "atelier-name",
      header,
      `Atelier B needs ${machine} to be in a file named ${fileOf(machine, tree.kind)}`,
    );
  }
  const meanings = new Map([[machine, "the machine"]]);
  const claim = ({ name, span }: Pick<Name, "name" | "span">, meaning: string, isLocal = false) => {
    const key = name.replaceAll(".", "");
    const earlier = meanings.get(key);
    if (earlier)
      reporter.error(
        "atelier-name",
        span,
        `in Atelier B, ${name} cannot be both ${earlier} and ${meaning}`,
      );
    else if (!isLocal) meanings.set(key, meaning);
  };
  // What was dropped at an earlier level is out of sight, but its name is still taken.
  for (let above = refines?.abstraction; above; above = above.refines?.abstraction) {
    meanings.set(above.name, "an abstraction of this machine");
    for (const {
      kind,
      name,
      link,
      span,
      machine: owner,
      isConcrete,
    } of above.scope.names.values()) {
      const isDropped =
        link === "REFINES" && !isConcrete && (kind === "variable" || kind === "constant");
      if (isDropped && scope.find(name)?.span !== span)
        meanings.set(name, `${withArticle(kind)} of ${owner}`);
    }
  }
  for (const {
    reference: { link, prefix, machine: name, span },
  } of links)
    if (link !== "REFINES" && prefix === undefined)
      claim({ name, span }, `a machine that this one names`);
  for (const each of scope.names.values()) {
    claim(each, each.name.includes(".") ? `the ${each.kind} ${each.name}` : withArticle(each.kind));
  }
  for (const { name, tree: operation } of new Map([...callable, ...operations]).values()) {
    claim({ name, span: operation.name.span }, "an operation");
  }
  const local = new Set(localOperations.map((each) => each.tree));
  const written = new Set(tree.operations.map(({ name }) => name.name));
  const leftOut = [...(refines?.abstraction.operations.values() ?? [])].flatMap((each) =>
    written.has(each.name) || operations.get(each.name)?.link ? [] : each.tree,
  );
  for (const { inputs, outputs } of [
    ...tree.operations.filter((each) => !local.has(each)),
    ...leftOut,
  ]) {
    for (const each of [...inputs, ...outputs]) claim(each, "an operation's parameter", true);
  }
}
