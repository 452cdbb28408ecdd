// The constants of the small instances, in B notation.

export const SMALL_BATTLESHIPS = { gridSize: "2", fleetSize: "2" };
export const SMALL_BOARD = {
  lastSquare: "20",
  snakes: "{14|->4,19|->11}",
  ladders: "{3|->12,9|->20}",
  numberOfSnakes: "2",
  numberOfLadders: "2",
};
