import { read } from "../test/workspace.js";

const named = (file) => [file, read(`examples/scores/${file}`)];

export const SCORES = Object.fromEntries(["Scores.mch", "Scores_r.ref", "Scores_i.imp"].map(named));

/** It keeps the latest score, where the abstraction gives the best. */
export const FORGETFUL_SCORES = {
  "Scores.mch": SCORES["Scores.mch"],
  "Latest.ref": `REFINEMENT Latest
REFINES Scores
VARIABLES record
INVARIANT record : 0..5 & record : scores \\/ {0}
INITIALISATION record := 0
OPERATIONS
  Record(score) = BEGIN record := score END;
  result <-- Best = BEGIN result := record END
END
`,
};
