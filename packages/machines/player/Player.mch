/* One side of a game: a fleet that is deployed once, and a count of the shots
   fired.

   Player reads Fleet's variable, but changes it only by Fleet's operations.
   Sink is promoted as it is. Place is not, so no fleet can be placed twice. */
MACHINE Player

/* SEES is not transitive: Player names squares, so it sees Grid itself. */
SEES Grid

INCLUDES Fleet

PROMOTES Sink

VARIABLES deployed, shots

INVARIANT
    deployed : BOOL &
    shots : NATURAL &
    /*@label noShipsBeforeDeploying */
    (deployed = FALSE => afloat = {}) &
    /*@label noShotsBeforeDeploying */
    (deployed = FALSE => shots = 0)

INITIALISATION deployed := FALSE || shots := 0

OPERATIONS

    Deploy(ships) =
        PRE ships : FIN(INTEGER * INTEGER) & ships <: squares & deployed = FALSE
        THEN Place(ships) || deployed := TRUE
        END;

    Fire =
        PRE deployed = TRUE
        THEN shots := shots + 1
        END

END
