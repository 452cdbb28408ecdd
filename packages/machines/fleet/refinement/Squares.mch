/* Takes apart a square, or a set of squares that it holds, into what B0 has:
   integers and booleans.

   It has no implementation: bm generate writes it from this text. */
MACHINE Squares

VARIABLES held, selectedRows

INVARIANT held : POW(INTEGER * INTEGER) & selectedRows : POW(INTEGER)

INITIALISATION held := {} || selectedRows := {}

OPERATIONS

    column, row <-- Coordinates(square) =
        PRE square : INTEGER * INTEGER THEN
            column := prj1(INTEGER, INTEGER)(square) ||
            row := prj2(INTEGER, INTEGER)(square)
        END;

    Hold(given) = PRE given : FIN(INTEGER * INTEGER) THEN held := given END;

    SelectColumn(column) = PRE column : INTEGER THEN selectedRows := held[{column}] END;

    /* Whether the square in this row of the selected column is held. */
    answer <-- HasRow(row) = PRE row : INTEGER THEN answer := bool(row : selectedRows) END

END
