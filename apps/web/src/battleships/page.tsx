import { BattleshipsGame, Match } from "@b-machines/battleships";
import { startTrace } from "@b-machines/kernel";
import { matchSlot } from "../game/stored-match.ts";
import { DuelPage } from "./duel.tsx";

const slot = matchSlot("battleships", BattleshipsGame, (trace, saved) =>
  Match.from(trace, {}, saved),
);

const OPPONENTS = {
  random: "Computer, at random",
  scan: "Computer, row by row",
  human: "Two people",
};

export default function Battleships() {
  return (
    <DuelPage
      title="Battleships"
      slot={slot}
      opponents={OPPONENTS}
      begin={(opponent) => Match.from(startTrace(BattleshipsGame), { opponent })}
      advice="A ship takes one square. Choose one on your own grid."
    />
  );
}
