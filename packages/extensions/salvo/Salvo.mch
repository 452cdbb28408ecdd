/* Battleships in which a player fires, each turn, one shot for each ship that
   they have afloat. The shots of one turn are a salvo.

   Each shot is a call of its own, and is reported at once. BattleshipsGame
   passes the turn after every shot, so this machine builds on Player instead.
   A wrong call is answered by the first report that applies, and changes
   nothing. */
MACHINE Salvo

SEES Grid

INCLUDES p1.Player, p2.Player

SETS
    PLAYER = {player1, player2};
    DEPLOY_REPORT = {already_deployed, too_few_ships, too_many_ships,
                     ship_off_grid, fleet_deployed};
    SHOT_REPORT = {fleets_not_deployed, game_already_over, not_your_turn,
                   target_off_grid, miss, fleet_sunk_you_win, hit};
    GAME_REPORT = {game_not_over, player1_won, player2_won}

CONSTANTS fleetSize

PROPERTIES
    fleetSize : NATURAL1 &
    fleetSize = 3 &
    /*@label fleetFitsGrid */
    fleetSize <= card(squares)

/* A fleet is empty before it is deployed too, and that is no defeat. */
DEFINITIONS
    BOTH_DEPLOYED == (p1.deployed = TRUE & p2.deployed = TRUE);
    PLAYER1_WON == (BOTH_DEPLOYED & p2.afloat = {});
    PLAYER2_WON == (BOTH_DEPLOYED & p1.afloat = {});
    /* The shots of each player's latest salvo. */
    SALVO1 == (p1.shots - start1);
    SALVO2 == (p2.shots - start2);
    /* Arguments for tools to try, since no blind search finds a legal fleet. */
    SAMPLES_ships == {(1..fleetSize) * {1}, {}, (0..fleetSize) * {1}, (1..fleetSize) * {0}};
    SAMPLES_target == (squares \/ {0 |-> 0});
    /* The size at which every state is compared with the TypeScript. */
    SMALL_fleetSize == 2

/* start1 and start2 are the shots that each player had fired before their latest
   salvo. The player whose turn it is has shotsLeft more to fire. */
VARIABLES turn, shotsLeft, start1, start2

INVARIANT
    turn : PLAYER &
    shotsLeft : NATURAL &
    start1 : NATURAL &
    start2 : NATURAL &
    /*@label fleetsWithinSize */
    (card(p1.afloat) <= fleetSize & card(p2.afloat) <= fleetSize) &
    /*@label noShotBeforeBothDeploy */
    (not(BOTH_DEPLOYED) => p1.shots = 0 & p2.shots = 0) &
    /*@label player1Opens */
    (not(BOTH_DEPLOYED) => turn = player1 & shotsLeft = fleetSize) &
    /*@label salvosStartInThePast */
    (start1 <= p1.shots & start2 <= p2.shots) &
    /* The shots fired in this turn and those still to come are as many as the
       ships that the player has afloat. */
    /*@label oneShotForEachShip */
    (BOTH_DEPLOYED =>
        (turn = player1 => SALVO1 + shotsLeft = card(p1.afloat)) &
        (turn = player2 => SALVO2 + shotsLeft = card(p2.afloat))) &
    /* The salvo before had a shot for each ship too. Each shot of this one may
       since have sunk one of those ships. */
    /*@label noSalvoIsCutShort */
    ((turn = player2 & not(PLAYER1_WON) =>
        card(p1.afloat) <= SALVO1 & SALVO1 <= card(p1.afloat) + SALVO2) &
     (turn = player1 & p2.shots > 0 & not(PLAYER2_WON) =>
        card(p2.afloat) <= SALVO2 & SALVO2 <= card(p2.afloat) + SALVO1)) &
    /*@label aShotIsLeftUntilTheEnd */
    (shotsLeft = 0 => PLAYER1_WON or PLAYER2_WON) &
    /*@label everyLossTookAShot */
    ((p1.deployed = TRUE => fleetSize <= card(p1.afloat) + p2.shots) &
     (p2.deployed = TRUE => fleetSize <= card(p2.afloat) + p1.shots)) &
    /*@label atMostOneWinner */
    not(PLAYER1_WON & PLAYER2_WON) &
    /*@label winnerShotLast */
    ((PLAYER1_WON => turn = player2) & (PLAYER2_WON => turn = player1))

INITIALISATION
    turn := player1 ||
    shotsLeft := fleetSize ||
    start1 := 0 ||
    start2 := 0

OPERATIONS

    /* Either player may deploy first. Since ships is a set, two ships on one
       square are one ship too few. */
    report <-- Player1_DeployFleet(ships) =
        PRE ships : FIN(INTEGER * INTEGER) THEN
            IF p1.deployed = TRUE THEN report := already_deployed
            ELSIF card(ships) < fleetSize THEN report := too_few_ships
            ELSIF card(ships) > fleetSize THEN report := too_many_ships
            ELSIF ships /<: squares THEN report := ship_off_grid
            ELSE p1.Deploy(ships) || report := fleet_deployed
            END
        END;

    report <-- Player2_DeployFleet(ships) =
        PRE ships : FIN(INTEGER * INTEGER) THEN
            IF p2.deployed = TRUE THEN report := already_deployed
            ELSIF card(ships) < fleetSize THEN report := too_few_ships
            ELSIF card(ships) > fleetSize THEN report := too_many_ships
            ELSIF ships /<: squares THEN report := ship_off_grid
            ELSE p2.Deploy(ships) || report := fleet_deployed
            END
        END;

    /* The last shot of a salvo passes the turn, and so does the winning one. All
       the parts of || read the state before the call, when the target is still
       afloat. */
    report <-- Player1_ShootsAt(target) =
        PRE target : INTEGER * INTEGER THEN
            IF not(BOTH_DEPLOYED) THEN report := fleets_not_deployed
            ELSIF PLAYER1_WON or PLAYER2_WON THEN report := game_already_over
            ELSIF turn /= player1 THEN report := not_your_turn
            ELSIF target /: squares THEN report := target_off_grid
            ELSE
                p1.Fire ||
                IF shotsLeft > 1 & p2.afloat /= {target} THEN shotsLeft := shotsLeft - 1
                ELSE
                    turn := player2 ||
                    shotsLeft := card(p2.afloat - {target}) ||
                    start2 := p2.shots
                END ||
                IF target /: p2.afloat THEN report := miss
                ELSE
                    p2.Sink(target) ||
                    IF p2.afloat = {target}
                    THEN report := fleet_sunk_you_win
                    ELSE report := hit
                    END
                END
            END
        END;

    report <-- Player2_ShootsAt(target) =
        PRE target : INTEGER * INTEGER THEN
            IF not(BOTH_DEPLOYED) THEN report := fleets_not_deployed
            ELSIF PLAYER1_WON or PLAYER2_WON THEN report := game_already_over
            ELSIF turn /= player2 THEN report := not_your_turn
            ELSIF target /: squares THEN report := target_off_grid
            ELSE
                p2.Fire ||
                IF shotsLeft > 1 & p1.afloat /= {target} THEN shotsLeft := shotsLeft - 1
                ELSE
                    turn := player1 ||
                    shotsLeft := card(p1.afloat - {target}) ||
                    start1 := p1.shots
                END ||
                IF target /: p1.afloat THEN report := miss
                ELSE
                    p1.Sink(target) ||
                    IF p1.afloat = {target}
                    THEN report := fleet_sunk_you_win
                    ELSE report := hit
                    END
                END
            END
        END;

    /* The enquiries change nothing. */
    shipsquares <-- LocationOfShips(player) =
        PRE player : PLAYER THEN
            IF player = player1
            THEN shipsquares := p1.afloat
            ELSE shipsquares := p2.afloat
            END
        END;

    shipsCount <-- ShipsLeft(player) =
        PRE player : PLAYER THEN
            IF player = player1
            THEN shipsCount := card(p1.afloat)
            ELSE shipsCount := card(p2.afloat)
            END
        END;

    shotCount <-- ShotsTaken(player) =
        PRE player : PLAYER THEN
            IF player = player1
            THEN shotCount := p1.shots
            ELSE shotCount := p2.shots
            END
        END;

    report <-- GameOver =
        IF PLAYER1_WON THEN report := player1_won
        ELSIF PLAYER2_WON THEN report := player2_won
        ELSE report := game_not_over
        END

END
