// Where the guided search of a comparison gets its calls: from the routes of both machines, from where
// those disagree, and from values near theirs.

import { routesOf } from "../../../evaluator/routes/index.ts";
import type { Route } from "../../../evaluator/routes/route.ts";
import { SpecificationSetup } from "../../../evaluator/setup.ts";
import { distanceToGuards, Gauge } from "../../guided/gauges.ts";
import { movesOf, type Move } from "../../guided/moves.ts";

import { pickBy } from "../../space.ts";
import { pairAt, type Judge, type Pair } from "../judge.ts";
import type { Translation } from "../translation.ts";
import { Disagreements, wordingOf } from "./disagreements.ts";
import { landmarksOf, varied } from "./landmarks.ts";

const MAX_GAUGES = 60;

export function proposalsFor(judge: Judge, back: Translation, start: Pair) {
  const [reference, other] = [start.reference.members[0].setup, start.other.members[0].setup];
  const ours = movesOf(reference, false);
  const theirs = movesOf(other);
  const { operations } = reference.model.declarations;
  const withInputs = operations.filter(({ params }) => params.length > 0).map(({ name }) => name);

  const fromOurs = (move: Move): Move => ({
    operation: move.operation,
    ...(withInputs.includes(move.operation) && { source: "reference" }),
    propose(at, chance) {
      const member = pickBy(chance)(pairAt(at).reference.members);
      return member && move.propose(member, chance);
    },
  });
  const fromTheirs = (move: Move): Move[] => {
    const headers = back.headersOf(move.operation);
    if (typeof headers === "string" || !withInputs.includes(headers[1].name)) return [];
    const propose: Move["propose"] = (at, chance) => {
      const member = pickBy(chance)(pairAt(at).other.members);
      const args = member && move.propose(member, chance);
      const call = args && back.call({ operation: move.operation, args });
      return typeof call === "object" ? call.args : undefined;
    };
    return [{ operation: headers[1].name, source: "other", propose }];
  };
  const forward = [...ours.forward.map(fromOurs), ...theirs.forward.flatMap(fromTheirs)];
  const probes = [...ours.probes.map(fromOurs), ...theirs.probes.flatMap(fromTheirs)];

  const landmarks = landmarksOf(reference, other);
  const near = (moves: readonly Move[]) =>
    withInputs.flatMap((operation): Move[] => {
      const own = moves.filter((move) => move.operation === operation);
      const propose: Move["propose"] = (at, chance) => {
        const args = pickBy(chance)(own)?.propose(at, chance);
        return args && varied(args, landmarks, chance);
      };
      return own.length > 0 ? [{ operation, source: "near", propose }] : [];
    });
  const disagreements =
    reference instanceof SpecificationSetup && other instanceof SpecificationSetup
      ? new Disagreements(reference, other, judge.translation)
      : undefined;
  const disputed = withInputs.flatMap((name) => disagreements?.movesOf(name) ?? []);
  return {
    forward: [...forward, ...near(forward)],
    probes: [...probes, ...near(probes), ...disputed],
    gauges: gaugesFor(start),
  };
}

/** One for each path's guards. Those that only one machine has come first. */
function gaugesFor(start: Pair): Gauge[] {
  const [ours = [], theirs = []] = (["reference", "other"] as const).map((side) => {
    const { setup } = start[side].members[0];
    if (!(setup instanceof SpecificationSetup)) return [];
    const { program } = setup;
    const wordsOf = ({ guards }: Route) => guards.map((term) => wordingOf(term, setup)).join();
    return [...program.operations.values()]
      .flatMap((operation) => routesOf(program, operation).paths)
      .filter(({ guards }) => guards.length > 0)
      .map((route) => ({ side, route, words: wordsOf(route) }));
  });
  const isShared = ({ words }: { words: string }) =>
    [ours, theirs].every((all) => all.some((each) => each.words === words));
  const ordered = [
    ...[...theirs, ...ours].filter((each) => !isShared(each)),
    ...ours.filter(isShared),
  ];
  return [...new Map(ordered.map((each) => [each.words, each])).values()]
    .slice(0, MAX_GAUGES)
    .map(
      ({ side, route }) => new Gauge(distanceToGuards(route), (at) => pairAt(at)[side].members[0]),
    );
}
