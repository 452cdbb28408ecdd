import { ClassicBattleships, Match, shipFrom } from "@b-machines/classic";
import { startTrace } from "@b-machines/kernel";
import { useState } from "react";
import { matchSlot } from "../game/stored-match.ts";
import { DuelPage } from "./duel.tsx";

const slot = matchSlot("classic", ClassicBattleships, (trace, saved) =>
  Match.from(trace, {}, saved),
);

const OPPONENTS = {
  random: "Computer, at random",
  hunt: "Computer, hunting",
  density: "Computer, by the odds",
  human: "Two people",
};

export default function Classic() {
  const [direction, setDirection] = useState<"right" | "down">("right");
  return (
    <DuelPage
      title="Classic Battleships"
      slot={slot}
      opponents={OPPONENTS}
      begin={(opponent) => Match.from(startTrace(ClassicBattleships), { opponent })}
      advice={`It lies ${direction === "right" ? "to the right" : "downwards"} from the square that you choose. Rotate, or R, turns it.`}
      shipAt={(square, length) => shipFrom(square, direction, length)}
      onRotate={() => setDirection(direction === "right" ? "down" : "right")}
    />
  );
}
