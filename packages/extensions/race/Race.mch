/* Snakes and Ladders for two to four, who take turns on one board.

   Each player is a renamed copy of the game for one, and all of them see the
   same Board. B has no arrays of machines, so there are always four copies,
   and those beyond numberOfPlayers never move. */
MACHINE Race

SEES Board

INCLUDES p1.SnakesLadders, p2.SnakesLadders, p3.SnakesLadders, p4.SnakesLadders

CONSTANTS numberOfPlayers

PROPERTIES
    numberOfPlayers : 2..4 &
    numberOfPlayers = 2 &
    /* Otherwise everyone has won before the first throw. */
    /*@label roomToRace */
    lastSquare > 1

DEFINITIONS
    POSITIONS == [p1.position, p2.position, p3.position, p4.position];
    WINNERS == dom(POSITIONS |> {lastSquare});
    /* Only the player just before the one to throw is a turn ahead of the next. */
    FAIR(earlier, later, player) ==
        (player <= numberOfPlayers =>
            (turn = player => earlier = later + 1) & (turn /= player => earlier = later));
    SMALL_numberOfPlayers == 4

VARIABLES turn

INVARIANT
    turn : 1..4 &
    /*@label turnIsAPlayers */
    turn <= numberOfPlayers &
    /*@label absentNeverMove */
    ((numberOfPlayers < 3 => p3.turns = 0) & (numberOfPlayers < 4 => p4.turns = 0)) &
    /*@label turnsAreFair */
    (FAIR(p1.turns, p2.turns, 2) & FAIR(p2.turns, p3.turns, 3) & FAIR(p3.turns, p4.turns, 4)) &
    /*@label atMostOneWinner */
    card(WINNERS) <= 1

INITIALISATION turn := 1

OPERATIONS

    /* The throw of whoever's turn it is. The winning one passes the turn too. */
    report, square <-- Throw(dice) =
        PRE dice : 1..6 THEN
            IF WINNERS /= {} THEN
                report := game_already_won || square := POSITIONS(turn)
            ELSE
                turn := turn mod numberOfPlayers + 1 ||
                IF turn = 1 THEN report, square <-- p1.Move(dice)
                ELSIF turn = 2 THEN report, square <-- p2.Move(dice)
                ELSIF turn = 3 THEN report, square <-- p3.Move(dice)
                ELSE report, square <-- p4.Move(dice)
                END
            END
        END;

    square <-- PositionOf(player) =
        PRE player : 1..4 & player <= numberOfPlayers
        THEN square := POSITIONS(player)
        END;

    /* 0 while the race is on. */
    winner <-- Winner =
        BEGIN winner := max(WINNERS \/ {0}) END

END
