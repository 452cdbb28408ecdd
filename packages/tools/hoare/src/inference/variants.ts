// Guesses at why a recursive function ends.

import { INTEGER, type Formula } from "@b-machines/language";
import { and, choose, integer, operation, predicate } from "@b-machines/system";
import { nodesIn } from "../formulas.ts";
import { callIn, type Definition } from "../functions.ts";
import { simplify } from "../simplifier/index.ts";
import { print } from "../syntax/print.ts";
import { comparisonsIn } from "./candidates.ts";

const MAX_VARIANTS = 40;

/** A parameter, their sum, the distance between the sides of a test, a parameter's size, or two parameters. */
export function variantsFor({ parameters, body, domain }: Definition): Formula[][] {
  const total = [...parameters].reduce<Formula>(
    (sum, each) => operation("+", INTEGER, sum, each),
    integer(0),
  );
  const distances = [body, domain]
    .flatMap(comparisonsIn)
    .flatMap(([a, b]) => [operation("-", INTEGER, a, b), operation("-", INTEGER, b, a)])
    .filter((each) => !nodesIn(each).some(callIn));
  const sizes = parameters.map((each) =>
    choose(predicate("<", each, integer(0)), operation("neg", INTEGER, each), each),
  );
  const guesses = [
    ...[...parameters, total, ...distances, ...sizes].map((each) => [simplify(each)]),
    ...parameters.flatMap((a) => parameters.filter((b) => b !== a).map((b) => [a, b])),
  ];
  const distinct = new Map(guesses.map((each) => [each.map(print).join(), each]));
  return [...distinct.values()].slice(0, MAX_VARIANTS);
}

/** The domains that a textbook leaves unsaid: the natural numbers, with or without 0. */
export function domainsFor({ parameters }: Definition): Formula[] {
  const groups = [...(parameters.length > 1 ? parameters.map((each) => [each]) : []), parameters];
  return ([">=", ">"] as const).flatMap((operator) =>
    groups.map((group) => and(...group.map((each) => predicate(operator, each, integer(0))))),
  );
}
