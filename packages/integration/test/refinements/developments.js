// A seeded development of two or three levels, right or wrong, with the verdicts that it should get.
// Every level holds the numbers aa and bb in some form. The machine also has gg, which the next level drops.

import { Chance } from "../chance.js";
import {
  DIGITS,
  forgetting,
  holds,
  narrowed,
  outcomesOf,
  randomStep,
  randomTest,
  spoiled,
} from "./steps.js";
import { CELL, codeText, FORMS, stepText, testText } from "./writing.js";

const KEPT = ["aa", "bb"];
const ALWAYS = { left: 0, relation: "=", right: 0 };

export function randomDevelopment(seed) {
  const chance = new Chance(seed);
  const all = [...KEPT, "gg"];
  const hasMiddle = chance.oneIn(3);
  const machine = [
    { step: startOf(chance, all) },
    ...["First", "Second"].map((name) => ({
      name,
      pre: chance.oneIn(2) ? ALWAYS : randomTest(chance, "pp", KEPT),
      step: randomStep(chance, ["rr", ...all], ["rr"], [...KEPT, "pp"]),
    })),
  ];
  const ghost =
    hasMiddle || chance.oneIn(2) ? ALWAYS : { left: "gg", relation: "<=", right: [3, "aa"] };
  const changed = (level, change) => level.map((each) => ({ ...each, step: change(each.step) }));
  const bare = changed(machine, (step) => forgetting(step, "gg"));
  // What gg may become can block a step, so the middle level is only sure to be right if it never does.
  const isMiddleRight = hasMiddle && !isWrong(machine, bare, ALWAYS, everyState(ALWAYS));
  const middle = isMiddleRight ? changed(bare, (step) => narrowed(chance, step, false)) : undefined;
  const [isCode, isSpoiled] = [chance.oneIn(2), chance.oneIn(3)];
  const last = changed(middle ?? bare, (step) => {
    const fewer = narrowed(chance, step, isCode);
    return isSpoiled ? spoiled(chance, fewer) : fewer;
  });

  const top = Object.fromEntries(all.map((name) => [name, FORMS.kept(name)]));
  const files = [
    { file: "Cell.mch", text: CELL },
    { file: "Top.mch", text: componentText("MACHINE Top", machine, top) },
  ];
  let [above, name] = [top, "Top"];
  for (const level of [middle, last].filter(Boolean)) {
    const isLast = level === last;
    const own = isLast ? "Low" : "Mid";
    const forms = Object.fromEntries(KEPT.map((each) => [each, formFor(chance, each, above)]));
    const glue = name === "Top" ? [testText(ghost, (each) => above[each]?.read ?? each)] : [];
    const kind = isLast && isCode ? "IMPLEMENTATION" : "REFINEMENT";
    const text = componentText(`${kind} ${own} REFINES ${name}`, level, forms, glue);
    files.push({ file: `${own}.${kind.slice(0, 3).toLowerCase()}`, text });
    [above, name] = [forms, own];
  }
  const abstract = middle ?? machine;
  return {
    files,
    overrides: {},
    expected: {
      isReachablyWrong: isWrong(abstract, last, ghost, []),
      isWrong: isWrong(abstract, last, ghost, everyState(ghost)),
    },
  };
}

/** An initialisation must have an outcome, at every level. */
function startOf(chance, targets) {
  const parts = targets.map((target) =>
    target === "gg" || chance.oneIn(2)
      ? { kind: "element", target, low: target === "gg" ? 0 : chance.below(3) }
      : { kind: "assign", target, term: chance.below(4) },
  );
  return parts.reduce((first, second) => ({ kind: "both", first, second }));
}

function formFor(chance, name, above) {
  const form = chance.pick(Object.keys(FORMS));
  // Keeping a variable means declaring it again as it is, which the glue of another form does not allow.
  const isPlain = above[name].variable === name;
  return FORMS[form === "kept" && !isPlain ? "array" : form](
    name,
    above[name].read,
    chance.name(name),
  );
}

function componentText(header, [start, ...operations], forms, glue = []) {
  const [isMachine, isCode] = [header.startsWith("MACHINE"), header.startsWith("IMPLEMENTATION")];
  const listed = (keyword, key) => {
    const names = Object.values(forms).flatMap((form) => form[key] ?? []);
    return names.length > 0 ? `${keyword} ${names.join(", ")}\n` : "";
  };
  const textOf = ({ step, name }) =>
    isCode ? codeText(step, forms, !name) : stepText(step, forms);
  const bodies = operations.map((each) => {
    const body = isMachine
      ? `PRE pp : 0..3 & ${testText(each.pre)} THEN ${textOf(each)} END`
      : textOf(each);
    return `  rr <-- ${each.name}(pp) = ${body}`;
  });
  return `${header}
${listed(isCode ? "IMPORTS" : "INCLUDES", "cell")}${listed(isCode ? "CONCRETE_VARIABLES" : "VARIABLES", "variable")}INVARIANT ${[...Object.values(forms).map(({ typing }) => typing), ...glue].join(" & ")}
INITIALISATION ${textOf(start)}
OPERATIONS
${bodies.join(";\n")}
END`;
}

const everyState = (ghost) =>
  DIGITS.flatMap((aa) => DIGITS.flatMap((bb) => DIGITS.map((gg) => ({ aa, bb, gg })))).filter(
    (state) => holds(ghost, state),
  );

/** Whether some concrete step has no match, in the given states or in any that can be reached. */
function isWrong([abstractStart, ...abstract], [concreteStart, ...concrete], ghost, given) {
  const states = new Map(given.map((state) => [JSON.stringify(state), state]));
  const isUnmatched = (above, below, names) =>
    outcomesOf(below.step, names).some((written) => {
      const own = { ...names, ...written };
      const matches = outcomesOf(above.step, names)
        .map((each) => ({ gg: 0, ...names, ...each }))
        .filter(
          (each) => holds(ghost, each) && ["rr", ...KEPT].every((key) => each[key] === own[key]),
        );
      for (const { aa, bb, gg } of matches)
        states.set(JSON.stringify({ aa, bb, gg }), { aa, bb, gg });
      return matches.length === 0;
    });
  if (isUnmatched(abstractStart, concreteStart, {})) return true;
  for (const state of states.values()) {
    const calls = abstract.flatMap((above, index) =>
      DIGITS.map((pp) => [above, concrete[index], { ...state, pp }]),
    );
    if (calls.some((call) => holds(call[0].pre, call[2]) && isUnmatched(...call))) return true;
  }
  return false;
}
