/* The squares on which one side's ships are still afloat.

   Fleet does not know how many ships there should be, so a game with any
   fleet can use it. Its preconditions are obligations on whoever calls it. */
MACHINE Fleet

SEES Grid

VARIABLES afloat

INVARIANT
    afloat : FIN(INTEGER * INTEGER) &
    /*@label onGrid */
    afloat <: squares

INITIALISATION afloat := {}

OPERATIONS

    Place(ships) =
        PRE ships : FIN(INTEGER * INTEGER) & ships <: squares
        THEN afloat := ships
        END;

    Sink(target) =
        PRE target : INTEGER * INTEGER & target : afloat
        THEN afloat := afloat - {target}
        END

END
