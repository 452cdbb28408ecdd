/* Turns a square, or a set of squares, into what B0 can hold.

   It has no implementation: bm generate writes it from this text. */
MACHINE Squares

SEES Grid

OPERATIONS

    column, row <-- Coordinates(square) =
        PRE square : INTEGER * INTEGER THEN
            column := prj1(INTEGER, INTEGER)(square) ||
            row := prj2(INTEGER, INTEGER)(square)
        END;

    marks <-- ChartOf(marked) =
        PRE marked : FIN(INTEGER * INTEGER) THEN
            marks := %(column, row).(column : 1..gridSize & row : 1..gridSize |
                                     bool(column |-> row : marked))
        END

END
