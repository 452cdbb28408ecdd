/* Snakes and Ladders for one.

   The machine never draws a random number: the throw is the parameter of Move,
   and the dice belongs to whoever plays. */
MACHINE SnakesLadders

SEES Board

SETS
    MOVE_REPORT = {game_already_won, too_high, won,
                   down_a_snake, up_a_ladder, normal_square};
    NEW_GAME_REPORT = {new_game_started}

DEFINITIONS
    JUMPS == (snakesDescended + laddersClimbed);
    START ==
        BEGIN
            position := 1 ||
            lastThrow := 0 ||
            turns := 0 ||
            snakesDescended := 0 ||
            laddersClimbed := 0 ||
            visited := [1]
        END

VARIABLES position, lastThrow, turns, snakesDescended, laddersClimbed, visited

INVARIANT
    position : NATURAL1 &
    lastThrow : 0..6 &
    turns : NATURAL &
    snakesDescended : NATURAL &
    laddersClimbed : NATURAL &
    visited : seq(NATURAL1) &
    /*@label onBoard */
    (position <= lastSquare & ran(visited) <: 1..lastSquare) &
    /*@label pathFromStartToPosition */
    (size(visited) > 0 & first(visited) = 1 & last(visited) = position) &
    /*@label notOnSnakeHead */
    position /: dom(snakes) &
    /* A ladder may stand on square 1, where the token starts. */
    /*@label notOnLadderBottom */
    (turns > 0 => position /: dom(ladders)) &
    /*@label thrownOnceMoved */
    ((lastThrow = 0) <=> (turns = 0)) &
    /* A turn adds two squares with a jump, none if too high, and else one. */
    /*@label pathHoldsEveryJump */
    size(visited) >= 1 + 2 * JUMPS &
    /*@label pathFitsTurns */
    size(visited) <= 1 + turns + JUMPS

INITIALISATION START

OPERATIONS

    /* The output square is the position afterwards. A throw that is too high
       is still a turn. A ladder to the last square wins, and is climbed. */
    report, square <-- Move(dice) =
        PRE dice : 1..6 THEN
            IF position = lastSquare THEN
                report := game_already_won || square := position
            ELSE
                lastThrow := dice ||
                turns := turns + 1 ||
                LET landing BE landing = position + dice IN
                    IF landing > lastSquare THEN
                        report := too_high || square := position
                    ELSIF landing : dom(snakes) THEN
                        position := snakes(landing) ||
                        visited := visited ^ [landing, snakes(landing)] ||
                        snakesDescended := snakesDescended + 1 ||
                        report := down_a_snake ||
                        square := snakes(landing)
                    ELSIF landing : dom(ladders) THEN
                        position := ladders(landing) ||
                        visited := visited ^ [landing, ladders(landing)] ||
                        laddersClimbed := laddersClimbed + 1 ||
                        IF ladders(landing) = lastSquare
                        THEN report := won
                        ELSE report := up_a_ladder
                        END ||
                        square := ladders(landing)
                    ELSE
                        position := landing ||
                        visited := visited <- landing ||
                        IF landing = lastSquare
                        THEN report := won
                        ELSE report := normal_square
                        END ||
                        square := landing
                    END
                END
            END
        END;

    square, snakeCount, ladderCount, turnCount <-- GameStatistics =
        BEGIN
            square := position ||
            snakeCount := snakesDescended ||
            ladderCount := laddersClimbed ||
            turnCount := turns
        END;

    squaresVisited <-- VisitedSquares =
        BEGIN squaresVisited := visited END;

    report <-- NewGame =
        BEGIN START || report := new_game_started END

END
