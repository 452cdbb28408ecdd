/* Looks up the board's snakes and ladders, which are abstract constants.

   It has no implementation: bm generate writes it from this text. */
MACHINE Jumps

SEES Board

OPERATIONS

    /* A square with no jump leads to itself. */
    finish <-- EndOfJump(start) =
        PRE start : INTEGER THEN
            IF start : dom(snakes) THEN finish := snakes(start)
            ELSIF start : dom(ladders) THEN finish := ladders(start)
            ELSE finish := start
            END
        END

END
