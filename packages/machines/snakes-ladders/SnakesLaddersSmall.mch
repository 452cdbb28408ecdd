/* Snakes and Ladders with a finite state space, for a model checker.

   The game counts turns without bound, so this machine stops it at maxTurns.
   The enquiries are always enabled, so it never deadlocks. It is meant for a
   board that can be won in that time, such as one of 20 squares. */
MACHINE SnakesLaddersSmall

SEES Board

INCLUDES SnakesLadders

PROMOTES GameStatistics, VisitedSquares, NewGame

CONSTANTS maxTurns

PROPERTIES
    maxTurns : NATURAL &
    maxTurns = 5

OPERATIONS

    report, square <-- Throw(dice) =
        PRE dice : 1..6 & turns < maxTurns
        THEN report, square <-- Move(dice)
        END

END
