/* Battleships with straight ships of 5, 4, 3, 3 and 2 squares, which may touch.

   Player knows only which squares are afloat, so it serves as it is. This
   machine adds which ship lies on which squares, as a relation. As in
   BattleshipsGame, a wrong call is answered by the first report that applies,
   changes nothing and keeps the turn. */
MACHINE ClassicBattleships

SEES Grid

INCLUDES p1.Player, p2.Player

SETS
    PLAYER = {player1, player2};
    SHIP = {carrier, battleship, cruiser, submarine, destroyer};
    DEPLOY_REPORT = {already_deployed, ship_missing, wrong_length, ship_off_grid,
                     ship_not_straight, ships_overlap, fleet_deployed};
    SHOT_REPORT = {fleets_not_deployed, game_already_over, not_your_turn,
                   target_off_grid, miss, fleet_sunk_you_win, hit,
                   carrier_sunk, battleship_sunk, cruiser_sunk,
                   submarine_sunk, destroyer_sunk};
    GAME_REPORT = {game_not_over, player1_won, player2_won}

ABSTRACT_CONSTANTS length

PROPERTIES
    length : SHIP --> NATURAL1 &
    length = {carrier |-> 5, battleship |-> 4, cruiser |-> 3,
              submarine |-> 3, destroyer |-> 2} &
    /* There is room for each ship on a row of its own. */
    /*@label fleetFitsGrid */
    (card(SHIP) <= gridSize & ran(length) <: 1..gridSize)

DEFINITIONS
    FLEETS == FIN(SHIP * (INTEGER * INTEGER));
    RIGHT_LENGTHS(ships) == !ship.(ship : SHIP => card(ships[{ship}]) = length(ship));
    /* Any two squares of a ship are in one row or column, and less than its
       length apart. With the right length, that leaves no bend and no gap. */
    STRAIGHT(ships) ==
        !(ship, x1, y1, x2, y2).(
            ship : SHIP &
            x1 : INTEGER &
            y1 : INTEGER &
            x2 : INTEGER &
            y2 : INTEGER &
            ship |-> (x1 |-> y1) : ships &
            ship |-> (x2 |-> y2) : ships =>
                (x1 = x2 or y1 = y2) & x1 - x2 < length(ship) & y1 - y2 < length(ship));
    APART(ships) == (ships~ : INTEGER * INTEGER +-> SHIP);
    SUNK == {carrier |-> carrier_sunk, battleship |-> battleship_sunk,
             cruiser |-> cruiser_sunk, submarine |-> submarine_sunk,
             destroyer |-> destroyer_sunk};
    BOTH_DEPLOYED == (p1.deployed = TRUE & p2.deployed = TRUE);
    PLAYER1_WON == (BOTH_DEPLOYED & p2.afloat = {});
    PLAYER2_WON == (BOTH_DEPLOYED & p1.afloat = {});
    /* Arguments for tools to try, since no blind search finds a legal fleet. */
    ON_ROW(ship, row) == ({ship} * ((1..length(ship)) * {row}));
    SAMPLES_ships == {{},
                      ON_ROW(carrier, 1) \/ ON_ROW(battleship, 2) \/ ON_ROW(cruiser, 3) \/
                      ON_ROW(submarine, 4) \/ ON_ROW(destroyer, 5)};
    SAMPLES_target == (p1.afloat \/ p2.afloat \/ {0 |-> 0, gridSize |-> gridSize});
    /* The size at which every state is compared with the TypeScript. */
    SMALL_gridSize == 5;
    SMALL_length == {carrier |-> 2, battleship |-> 1, cruiser |-> 1,
                     submarine |-> 1, destroyer |-> 1}

VARIABLES turn, ships1, ships2

INVARIANT
    turn : PLAYER &
    ships1 : FLEETS &
    ships2 : FLEETS &
    /*@label shipsHaveTheirLengths */
    ((p1.deployed = TRUE => RIGHT_LENGTHS(ships1)) &
     (p2.deployed = TRUE => RIGHT_LENGTHS(ships2))) &
    /*@label shipsAreOnGrid */
    (ran(ships1) <: squares & ran(ships2) <: squares) &
    /*@label shipsAreStraight */
    (STRAIGHT(ships1) & STRAIGHT(ships2)) &
    /*@label shipsAreApart */
    (APART(ships1) & APART(ships2)) &
    /*@label onlyShipsFloat */
    (p1.afloat <: ran(ships1) & p2.afloat <: ran(ships2)) &
    /*@label noShotBeforeBothDeploy */
    (not(BOTH_DEPLOYED) => p1.shots = 0 & p2.shots = 0) &
    /*@label shotsFitTurn */
    ((turn = player1 => p1.shots = p2.shots) &
     (turn = player2 => p1.shots = p2.shots + 1)) &
    /*@label everyLossTookAShot */
    (card(ran(ships1)) <= card(p1.afloat) + p2.shots &
     card(ran(ships2)) <= card(p2.afloat) + p1.shots) &
    /*@label atMostOneWinner */
    not(PLAYER1_WON & PLAYER2_WON) &
    /*@label winnerShotLast */
    ((PLAYER1_WON => turn = player2) & (PLAYER2_WON => turn = player1))

INITIALISATION
    turn := player1 ||
    ships1 := {} ||
    ships2 := {}

OPERATIONS

    report <-- Player1_DeployFleet(ships) =
        PRE ships : FLEETS THEN
            IF p1.deployed = TRUE THEN report := already_deployed
            ELSIF dom(ships) /= SHIP THEN report := ship_missing
            ELSIF not(RIGHT_LENGTHS(ships)) THEN report := wrong_length
            ELSIF ran(ships) /<: squares THEN report := ship_off_grid
            ELSIF not(STRAIGHT(ships)) THEN report := ship_not_straight
            ELSIF not(APART(ships)) THEN report := ships_overlap
            ELSE
                p1.Deploy(ran(ships)) ||
                ships1 := ships ||
                report := fleet_deployed
            END
        END;

    report <-- Player2_DeployFleet(ships) =
        PRE ships : FLEETS THEN
            IF p2.deployed = TRUE THEN report := already_deployed
            ELSIF dom(ships) /= SHIP THEN report := ship_missing
            ELSIF not(RIGHT_LENGTHS(ships)) THEN report := wrong_length
            ELSIF ran(ships) /<: squares THEN report := ship_off_grid
            ELSIF not(STRAIGHT(ships)) THEN report := ship_not_straight
            ELSIF not(APART(ships)) THEN report := ships_overlap
            ELSE
                p2.Deploy(ran(ships)) ||
                ships2 := ships ||
                report := fleet_deployed
            END
        END;

    report <-- Player1_ShootsAt(target) =
        PRE target : INTEGER * INTEGER THEN
            IF not(BOTH_DEPLOYED) THEN report := fleets_not_deployed
            ELSIF PLAYER1_WON or PLAYER2_WON THEN report := game_already_over
            ELSIF turn /= player1 THEN report := not_your_turn
            ELSIF target /: squares THEN report := target_off_grid
            ELSE
                p1.Fire ||
                turn := player2 ||
                IF target /: p2.afloat THEN report := miss
                ELSE
                    p2.Sink(target) ||
                    IF p2.afloat = {target} THEN report := fleet_sunk_you_win
                    ELSIF ships2[{ships2~(target)}] /\ p2.afloat = {target} THEN
                        report := SUNK(ships2~(target))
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
                turn := player1 ||
                IF target /: p1.afloat THEN report := miss
                ELSE
                    p1.Sink(target) ||
                    IF p1.afloat = {target} THEN report := fleet_sunk_you_win
                    ELSIF ships1[{ships1~(target)}] /\ p1.afloat = {target} THEN
                        report := SUNK(ships1~(target))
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

    /* A ship is left while any of its squares is afloat. */
    shipsCount <-- ShipsLeft(player) =
        PRE player : PLAYER THEN
            IF player = player1
            THEN shipsCount := card(dom(ships1 |> p1.afloat))
            ELSE shipsCount := card(dom(ships2 |> p2.afloat))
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
