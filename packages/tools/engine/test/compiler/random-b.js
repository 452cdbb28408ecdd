// Seeded random B that is well typed. In a template, `$kind` is a formula of that kind, and `@kind`
// a fresh name, which the rest of the template can also call `@`, and which later formulas may use.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

const list = (text) => text.trim().split(/\s*(?:\n|¦)\s*/);

/** For each kind: the set that types it, some values, total formulas, and partial ones. */
const KINDS = {
  int: [
    "INTEGER",
    "0 ¦ 1 ¦ 2 ¦ 3 ¦ 1 ¦ 2 ¦ (-1) ¦ 30 ¦ 40000 ¦ MAXINT",
    `$int + $int ¦ $int - $int ¦ $int * $int ¦ -$int ¦ succ($int) ¦ pred($int) ¦ $int / 2 ¦ ($int * $int) mod 4
     card($ints) ¦ card($rel) ¦ card($colours) ¦ max($ints \\/ {0}) ¦ $rec'n ¦ IF $pred THEN $int ELSE $int END
     SIGMA(@int).(@ : $ints | $int) ¦ PI(@int).(@ : 1..2 | $int) ¦ ($fun <+ {red |-> $int})(red) ¦ size($text)
     %@int.(@ : INTEGER | $int)(2) ¦ size($seq)`,
    `$int / $int ¦ $int mod $int ¦ $int ** ($int mod 3) ¦ min($ints) ¦ max($ints) ¦ $fun($colour) ¦ $rel($int)
     first($seq) ¦ last($seq) ¦ size($rel) ¦ %@int.(@ : $ints | $int)(1) ¦ card(NATURAL - $ints)`,
  ],
  bool: ["BOOL", "TRUE ¦ FALSE", "bool($pred)"],
  colour: [
    "COLOUR",
    "red ¦ green ¦ blue",
    "$rec'c ¦ IF $pred THEN $colour ELSE $colour END",
    "$fun~($int)",
  ],
  text: ["STRING", '"a" ¦ "" ¦ "é"', "IF $pred THEN $text ELSE $text END"],
  rec: [
    "struct(n : INTEGER, c : COLOUR)",
    "rec(n : 1, c : red) ¦ rec(n : -5, c : blue)",
    "rec(n : $int, c : $colour)",
  ],
  ints: [
    "POW(INTEGER)",
    "{1} ¦ {0, 2} ¦ (1..3) ¦ (1..0) ¦ {-1, 1} ¦ {2, 29, 30}",
    `{$int} ¦ {$int, $int} ¦ $ints \\/ $ints ¦ $ints /\\ $ints ¦ $ints - $ints ¦ $ints /\\ NATURAL ¦ 1..min({$int, 4})
     dom($rel) ¦ ran($rel) ¦ ran($fun) ¦ ran($seq) ¦ $rel[$ints] ¦ $fun[$colours] ¦ union($family)
     {@int | @ : $ints & $pred} ¦ {@int | @ > 0 & @ < 4 & $pred} ¦ UNION(@colour).(@ : $colours | $ints)`,
    "inter($family) ¦ INTER(@int).(@ : $ints | $ints)",
  ],
  colours: [
    "POW(COLOUR)",
    "{red} ¦ {green, blue} ¦ COLOUR ¦ (COLOUR - COLOUR)",
    `{$colour} ¦ $colours \\/ $colours ¦ $colours /\\ $colours ¦ $colours - $colours ¦ dom($fun) ¦ $graph[$colours]
     ran($graph) ¦ {@colour | @ : COLOUR & $pred} ¦ $fun~[$ints]`,
  ],
  family: [
    "POW(POW(INTEGER))",
    "{{1}, {2, 3}} ¦ {{-1}, {1}, 1..0}",
    "{$ints} ¦ $family \\/ $family ¦ $family - {$ints}",
  ],
  fun: [
    "COLOUR <-> INTEGER",
    "(COLOUR * {0}) ¦ {red |-> 1} ¦ {green |-> -2, blue |-> 3}",
    `$fun <+ $fun ¦ $fun <+ {$colour |-> $int} ¦ $colours <| $fun ¦ $colours <<| $fun ¦ $fun |> $ints ¦ $fun |>> $ints
     %@colour.(@ : $colours | $int) ¦ ($graph ; $fun) ¦ $colours * $ints`,
  ],
  graph: [
    "COLOUR <-> COLOUR",
    "{red |-> green} ¦ id(COLOUR) ¦ {green |-> blue, green |-> red}",
    `$graph~ ¦ $graph \\/ $graph ¦ $graph - $graph ¦ $graph <+ $graph ¦ ($graph ; $graph) ¦ closure1($graph) ¦ closure($graph)
     {$colour |-> $colour} ¦ $colours * $colours ¦ $colours <<| $graph ¦ id($colours) ¦ iterate($graph, 2)`,
  ],
  rel: [
    "INTEGER <-> INTEGER",
    "{1 |-> 2} ¦ {1 |-> 1, 2 |-> 3, 3 |-> -1} ¦ {0 |-> 1, 0 |-> 40000} ¦ [2, 1]",
    `$rel~ ¦ $rel \\/ $rel ¦ $rel /\\ $rel ¦ $rel <+ $rel ¦ ($rel ; $rel) ¦ $ints <| $rel ¦ $rel |>> $ints ¦ $seq
     {$int |-> $int} ¦ {@int, @int | @1 : $ints & @ = $int}`,
  ],
  seq: [
    "seq(INTEGER)",
    "[1] ¦ [3, 1, 2] ¦ tail([0])",
    "[$int, $int] ¦ $seq <- $int ¦ $int -> $seq ¦ $seq ^ $seq ¦ rev($seq) ¦ tail($seq <- 1) ¦ front(2 -> $seq)",
    "tail($seq) ¦ front($seq) ¦ $seq /|\\ $int ¦ $rel <- 1",
  ],
  pred: [
    undefined,
    "1 = 1 ¦ 1 = 2",
    `$int < $int ¦ $int <= $int ¦ $int >= $int ¦ $int = $int ¦ $int /= $int ¦ $bool = TRUE ¦ $colour = $colour ¦ $text = $text
     $ints = $ints ¦ $rel = $seq ¦ $rec /= $rec ¦ $pred & $pred ¦ $pred or $pred ¦ $pred => $pred ¦ $pred <=> $pred ¦ not($pred)
     $int : $ints ¦ $int /: $ints ¦ $int : $int..$int ¦ $int : NAT1 ¦ $int : NATURAL - $ints ¦ $colour : $colours
     $ints <: $ints ¦ $ints <<: $ints ¦ $ints /<: NAT ¦ $colours <: $colours ¦ $ints : POW1($int..$int) ¦ $ints : $family
     $family <: FIN($ints) ¦ ($int |-> $int) : $rel ¦ ($colour |-> $int) : $colours * NATURAL ¦ $int : {@int | @ : INTEGER & $pred}
     $rel : $ints %arrow $ints ¦ $fun : $colours %arrow ran($fun) ¦ $fun : COLOUR %arrow NATURAL ¦ $graph : COLOUR %arrow $colours
     $rel : %seq($ints) ¦ $seq : %seq(ran($seq)) ¦ $rec : struct(n : NAT, c : $colours)
     !@int.(@ : $ints => $pred) ¦ #@colour.(@ : $colours & $pred) ¦ #@int.(@ : NAT & @ < 3 & $pred) ¦ #@colours.(@ <: $colours & $pred)
     !(@int, @int).($pred & @ : $ints & @1 : 0..1 => $pred) ¦ #(@colour, @int).(@1 |-> @ : $fun & $pred) ¦ #@ints.(@ : $family & $pred)`,
  ],
};

/** More of the same, for the forms that only the compiler treats apart. */
export const FOR_THE_COMPILER = {
  int: [
    undefined,
    "(2 ** 31) ¦ (-(2 ** 30) - 1) ¦ (-(2 ** 30)) ¦ (2 ** 40 + 1)",
    `prj1(INTEGER, COLOUR)($int |-> $colour) ¦ prj2(COLOUR, INTEGER)($colour, $int) ¦ {red |-> -1, green |-> 7, blue |-> 0}($colour)
     SIGMA(@int, @int).(@1 : 0..1 & @ : $ints | $int) ¦ card({@ints | @ <: $ints & $pred})`,
    `prj2(NAT, 0..2)($int, $int) ¦ {-1 |-> 2, 1 |-> 2 ** 33, 2 |-> 0, 2 |-> 1, 3 |-> 3}($int) ¦ [4, 5]($int) ¦ $seq($int)
     %@int.(@ : 0..2 | 6 / $int)(1)`,
  ],
  colour: [undefined, "", "", "$graph($colour) ¦ {1 |-> red, 3 |-> blue}($int)"],
  ints: [
    undefined,
    "{-(2 ** 35), -1, 2 ** 32}",
    `closure($rel)[$ints] ¦ {$int, $int, $int} ¦ ran(ran($rel >< $rel)) ¦ {@int | @ : 2 ** 31 - 1..2 ** 31 + 1 & $pred}
     (-(2 ** 30) - 1)..(-(2 ** 30) + card($ints))`,
  ],
  colours: [undefined, "", "closure($graph)[$colours]", "inter({$colours, $colours})"],
  family: [undefined, "", "($family - {$ints, $ints}) \\/ {$ints} ¦ $family /\\ $family"],
  fun: [
    undefined,
    "",
    `$fun <+ {$colour |-> $int, $colour |-> $int} ¦ {$colour} <<| $fun ¦ ({$colour, $colour} <<| $fun) \\/ {$colour |-> $int}
     ($fun <+ {$colour |-> $int}) - {$colour |-> $int}`,
  ],
  rel: [
    undefined,
    "{-1 |-> 2 ** 32, 2 ** 32 |-> 1, 1 |-> -1} ¦ ((0..4) * (1..5))",
    `closure1($rel) ¦ id($ints) ¦ $rel <+ {$int |-> $int, $int |-> $int, 1 |-> $int} ¦ {$int} <<| $rel ¦ $ints * $ints
     $rel \\/ {$int |-> $int, 0 |-> 1} ¦ $rel - $rel ¦ $ints <<| $rel`,
  ],
  seq: [undefined, "", "conc([$seq, [], $seq])", "$seq \\|/ $int ¦ rev($rel) ¦ conc([$rel, $seq])"],
  pred: [
    undefined,
    "",
    `$rel <: $rel ¦ $rel /<<: $rel ¦ $family <<: $family ¦ $colours <<: $colours ¦ $int : INT ¦ $int : -(2 ** 30) - 1..2 ** 31
     $fun : COLOUR --> {@int | @ > 1} ¦ {$rec} <: struct(n : $ints, c : COLOUR) ¦ #@ints.(@ : POW1($ints) & $pred)
     #@joint.(@ = {($int |-> 1) |-> $text, (2 |-> $int) |-> $text} & (($int |-> 1) : dom(@) or $text /: ran(@))) ¦ $int : {@int | @ : 0..2 & $int / @ > 0} ¦ !(@int, @colour).(@1 : $ints & @ : $colours => $pred)`,
  ],
};

const WORDS = {
  arrow: "<-> <<-> <->> <<->> +-> --> >+> >-> +->> -->> >+>> >->>".split(" "),
  seq: "seq seq1 iseq iseq1 perm".split(" "),
};

export const STORED_KINDS = Object.keys(KINDS).filter((kind) => kind !== "pred");
export const typingOf = (kind) => KINDS[kind][0];

export class RandomB {
  #generator;
  #names = 0;
  #more;

  /** One formula in `risk` is of a kind that may have no value. */
  constructor(seed, risk, more = {}) {
    this.#more = more;
    this.#generator = mersenne(seed);
    this.risk = risk;
  }

  below = (count) => uniformInt(this.#generator, 0, count - 1);
  pick = (items) => items[this.below(items.length)];
  some = (most, make) => Array.from({ length: 1 + this.below(most) }, (_, index) => make(index));
  literal = (kind) => this.pick(this.#forms(kind, 1));
  #forms = (kind, column) =>
    [KINDS, this.#more].flatMap((kinds) =>
      kinds[kind]?.[column] ? list(kinds[kind][column]) : [],
    );

  /** `names` are the pairs of a name and a kind that it may mention. */
  formula(kind, names, depth = 2) {
    const [total, partial] = [this.#forms(kind, 2), this.#forms(kind, 3)];
    const own = names.filter(([, each]) => each === kind);
    if (kind === "pred" ? depth < 0 : depth <= 0 || this.below(4) === 0)
      return own.length > 0 && this.below(4) > 0 ? this.pick(own)[0] : this.literal(kind);
    const template = this.pick(partial.length > 0 && this.below(this.risk) === 0 ? partial : total);
    return `(${this.fill(template, names, depth - 1).text})`;
  }

  /** The set that a name is drawn from, as in `@ : $ints`, does not mention the fresh names. */
  fill(template, outer, depth) {
    const fresh = [];
    const text = template.replace(/([$@%])([a-z]+)|@(1?)/g, (_, sign, word, earlier, place) => {
      if (sign === "%") return this.pick(WORDS[word]);
      if (sign === "@") return fresh[fresh.push([`b${this.#names++}`, word]) - 1][0];
      if (!sign) return fresh.at(earlier ? -2 : -1)[0];
      const isSource = /@\w* (<?:|=) (POW1\()?$/.test(template.slice(0, place));
      return this.formula(word, isSource ? outer : [...outer, ...fresh], depth);
    });
    return { text, names: [...outer, ...fresh] };
  }
}
