/* Battleships to play by clicking in ProB.

   ProB offers a few values for each parameter, and those that it finds for a
   set of squares are never a legal fleet. This machine offers named fleets
   instead, and each square of the grid as a target. */
MACHINE BattleshipsPlay

SEES Grid

INCLUDES BattleshipsGame

PROMOTES LocationOfShips, ShipsLeft, ShotsTaken, GameOver

SETS SAMPLE = {scattered, diagonal, corners, mine}

ABSTRACT_CONSTANTS myFleet, samples

/* To deploy any other fleet, give myFleet that value and choose mine. */
PROPERTIES
    myFleet : FIN(INTEGER * INTEGER) &
    myFleet = {2 |-> 9, 5 |-> 5, 9 |-> 4} &
    samples : SAMPLE --> FIN(INTEGER * INTEGER) &
    samples = {scattered |-> {1 |-> 6, 6 |-> 8, 8 |-> 3},
               diagonal |-> {1 |-> 1, 2 |-> 2, 3 |-> 3},
               corners |-> {1 |-> gridSize, gridSize |-> 1, gridSize |-> gridSize},
               mine |-> myFleet}

/* By default ProB would list only ten of the targets. */
DEFINITIONS SET_PREF_MAX_OPERATIONS == 1000

OPERATIONS

    report <-- Player1_Chooses(sample) =
        PRE sample : SAMPLE & p1.deployed = FALSE
        THEN report <-- Player1_DeployFleet(samples(sample))
        END;

    report <-- Player2_Chooses(sample) =
        PRE sample : SAMPLE & p2.deployed = FALSE
        THEN report <-- Player2_DeployFleet(samples(sample))
        END;

    /* One list of targets serves both players. */
    report <-- Shoot(target) =
        PRE target : squares & p1.deployed = TRUE & p2.deployed = TRUE THEN
            IF turn = player1
            THEN report <-- Player1_ShootsAt(target)
            ELSE report <-- Player2_ShootsAt(target)
            END
        END

END
