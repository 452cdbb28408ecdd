// Faults that lie deep in the two games: each shows only on one square, after many turns, or in one rare move.
// A row is the game, what it does, the file, and the text before and after. Only the last match is changed.

const [SNAKES, SHIPS] = ["SnakesLadders", "BattleshipsGame"];
const only = (condition, wrong, right) => `IF ${condition} THEN ${wrong} ELSE ${right} END`;
const when = (right, condition, wrong) => [right, only(condition, wrong, right)];
const TURN = "turns := turns + 1";
const SINK = "afloat := afloat - {target}";

// prettier-ignore
export const DEEP_FAULTS = [
  [SNAKES, "the snake on 97 is not counted", SNAKES, ...when("snakesDescended := snakesDescended + 1", "landing = 97", "skip")],
  [SNAKES, "a 5 on square 98 is two turns", SNAKES, ...when(TURN, "position = 98 & dice = 5", "turns := turns + 2")],
  [SNAKES, "the 31st turn is two", SNAKES, ...when(TURN, "turns = 30", "turns := turns + 2")],
  [SNAKES, "the 201st turn is two", SNAKES, ...when(TURN, "turns = 200", "turns := turns + 2")],
  [SNAKES, "the 31st turn is two, on square 44", SNAKES, ...when(TURN, "turns = 30 & position = 44", "turns := turns + 2")],
  [SNAKES, "the statistics are wrong on square 83", SNAKES, ...when("turnCount := turns", "position = 83", "turnCount := 0")],
  [SNAKES, "the eighth snake is not counted", SNAKES, ...when("snakesDescended := snakesDescended + 1", "snakesDescended = 7", "skip")],
  [SNAKES, "no new game after a win with no ladder", SNAKES, "BEGIN START ||", `BEGIN ${only("position = lastSquare & laddersClimbed = 0", "skip", "START")} ||`],
  [SNAKES, "a second 6 in a row from 90 or above", SNAKES, ...when(TURN, "lastThrow = 6 & dice = 6 & position >= 90", "turns := turns + 2")],
  [SNAKES, "a count that slips, with no branch", SNAKES, "turnCount := turns", "turnCount := turns - turns / 64"],
  [SNAKES, "a 1 to the last square on the 12th turn is not a win", SNAKES, "IF landing = lastSquare", "IF landing = lastSquare & not(dice = 1 & turns = 11)"],
  [SNAKES, "square 58 is not listed if it was visited twice", SNAKES, ...when("visited := visited <- landing", "landing = 58 & card(visited |> {58}) = 2", "visited := visited ^ [57, 58]")],
  [SNAKES, "as many snakes as ladders, and three of each", SNAKES, ...when("snakeCount := snakesDescended", "snakesDescended = 3 & laddersClimbed = 3", "snakeCount := 4")],
  [SHIPS, "player 2 cannot shoot at 5|->6 as the 13th shot", SHIPS, "ELSIF target /: squares", "ELSIF target /: squares or (target = 5 |-> 6 & p2.shots = 12)"],
  [SHIPS, "a ship does not sink on a square that both players hold", SHIPS, ...when("p1.Sink(target)", "target : p2.afloat", "skip")],
  [SHIPS, "ships left are miscounted when both have one", SHIPS, ...when("shipsCount := card(p2.afloat)", "card(p1.afloat) = 1 & card(p2.afloat) = 1", "shipsCount := 2")],
  [SHIPS, "player 2 cannot shoot at 7|->3", SHIPS, "ELSIF target /: squares", "ELSIF target /: squares - {7 |-> 3}"],
  [SHIPS, "a ship on 7|->3 does not sink", "Fleet", ...when(SINK, "target = 7 |-> 3", "skip")],
  [SHIPS, "the same, with no branch", "Fleet", SINK, "afloat := afloat - ({target} - {7 |-> 3})"],
  [SHIPS, "a ship on 10|->10 is not placed", "Fleet", "afloat := ships", "afloat := ships - {gridSize |-> gridSize}"],
  [SHIPS, "player 2's winning shot keeps the turn", SHIPS, ...when("turn := player1", "p1.afloat = {target}", "skip")],
  [SHIPS, "player 2 wins on 4|->9 with a hit", SHIPS, "IF p1.afloat = {target}", "IF p1.afloat = {target} & target /= 4 |-> 9"],
  [SHIPS, "player 2 cannot win after 30 shots", SHIPS, "IF p1.afloat = {target}", "IF p1.afloat = {target} & p2.shots < 30"],
  [SHIPS, "the count of shots stops at 100", SHIPS, "shotCount := p2.shots", "shotCount := min({p2.shots, 100})"],
  [SHIPS, "player 2 cannot share a square with player 1", SHIPS, "ELSIF ships /<: squares", "ELSIF ships /<: squares - p1.afloat"],
  [SHIPS, "player 2 cannot deploy in one column", SHIPS, "ELSIF ships /<: squares", "ELSIF ships /<: squares or card(dom(ships)) = 1"],
  [SHIPS, "player 2's win is not told if no ship was lost", SHIPS, "ELSIF PLAYER2_WON THEN", "ELSIF PLAYER2_WON & card(p2.afloat) < fleetSize THEN"],
];
