/* Battleships with a finite state space, for a model checker.

   The game counts shots without bound, so this machine stops each player at
   maxShots. The enquiries are always enabled, so it never deadlocks. It is
   meant for a small sea: set gridSize to 2 and fleetSize to 2. */
MACHINE BattleshipsSmall

SEES Grid

INCLUDES BattleshipsGame

PROMOTES LocationOfShips, ShipsLeft, ShotsTaken, GameOver

CONSTANTS maxShots

PROPERTIES
    maxShots : NATURAL &
    maxShots = 4

DEFINITIONS
    /* One square off the grid stands for all of them. */
    TRIED == (squares \/ {0 |-> 0});
    SET_PREF_MAX_OPERATIONS == 2000

OPERATIONS

    /* Once a fleet is deployed, one more attempt stands for all of them. */
    report <-- Deploy1(ships) =
        PRE ships <: TRIED & (p1.deployed = TRUE => ships = {})
        THEN report <-- Player1_DeployFleet(ships)
        END;

    report <-- Deploy2(ships) =
        PRE ships <: TRIED & (p2.deployed = TRUE => ships = {})
        THEN report <-- Player2_DeployFleet(ships)
        END;

    report <-- Shoot1(target) =
        PRE target : TRIED & p1.shots < maxShots
        THEN report <-- Player1_ShootsAt(target)
        END;

    report <-- Shoot2(target) =
        PRE target : TRIED & p2.shots < maxShots
        THEN report <-- Player2_ShootsAt(target)
        END

END
