/* Every way to put up to seven queens on a 7 x 7 board in peace. Try --goal "card(queens) = 7". */
MACHINE Queens

DEFINITIONS
    LINES == 1..7;
    apart(c, r, d, s) == (r - s /= c - d & r - s /= d - c)

VARIABLES queens

INVARIANT
    queens : LINES >+> LINES &
    !(one, other).(
        one : dom(queens) & other : dom(queens) & one < other =>
            apart(one, queens(one), other, queens(other)))

INITIALISATION queens := {}

OPERATIONS

    Put(column, row) =
        PRE
            column : (LINES) - dom(queens) &
            row : (LINES) - ran(queens) &
            !other.(other : dom(queens) => apart(column, row, other, queens(other)))
        THEN
            queens(column) := row
        END;

    Take(column) =
        PRE column : dom(queens)
        THEN queens := {column} <<| queens
        END

END
