/* A Snakes and Ladders board.

   The board is a line of squares, from 1 to lastSquare. A snake or a ladder is
   a jump from one square to another, so each kind is a function from where a
   jump starts to where it ends. Another board gives other values to the jumps
   and their numbers, and keeps every labelled property. */
MACHINE Board

CONSTANTS lastSquare, numberOfSnakes, numberOfLadders

ABSTRACT_CONSTANTS snakes, ladders

DEFINITIONS
    /* Only the rule about the top row needs to know that there are rows. */
    ROW_LENGTH == 10;
    ENDS(jumps) == (dom(jumps) \/ ran(jumps));
    /* The board on which every state is compared with the TypeScript. */
    SMALL_lastSquare == 20;
    SMALL_numberOfSnakes == 2;
    SMALL_numberOfLadders == 2;
    SMALL_snakes == {14 |-> 4, 19 |-> 11};
    SMALL_ladders == {3 |-> 12, 9 |-> 20}

PROPERTIES
    lastSquare : NATURAL1 &
    lastSquare = 100 &
    numberOfSnakes : NATURAL &
    numberOfSnakes = 6 &
    numberOfLadders : NATURAL &
    numberOfLadders = 6 &
    snakes : INTEGER +-> INTEGER &
    snakes = {16 |-> 13, 31 |-> 4, 47 |-> 25, 63 |-> 60, 66 |-> 52, 97 |-> 75} &
    ladders : INTEGER +-> INTEGER &
    ladders = {3 |-> 39, 10 |-> 12, 27 |-> 53, 56 |-> 84, 61 |-> 99, 72 |-> 90} &

    /*@label snakesCounted */
    card(snakes) = numberOfSnakes &
    /*@label laddersCounted */
    card(ladders) = numberOfLadders &
    /*@label endsOnBoard */
    ENDS(snakes \/ ladders) <: 1..lastSquare &
    /*@label snakesGoDown */
    !head.(head : dom(snakes) => snakes(head) < head) &
    /*@label laddersGoUp */
    !bottom.(bottom : dom(ladders) => bottom < ladders(bottom)) &
    /* Every jump has two ends, and no two ends share a square. So one jump
       never leads to another. */
    /*@label oneEndPerSquare */
    card(ENDS(snakes) \/ ENDS(ladders)) = 2 * (card(snakes) + card(ladders)) &
    /*@label noSnakeAtStartOrFinish */
    (1 /: dom(snakes) & lastSquare /: dom(snakes)) &
    /*@label noLadderOnTopRow */
    !bottom.(bottom : dom(ladders) => bottom <= lastSquare - ROW_LENGTH)

END
