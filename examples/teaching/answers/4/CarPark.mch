/* A right answer, with names of its own. */
MACHINE CarPark

SETS REPORT = {come_in, here_already, no_room, farewell, unknown_car}

VARIABLES parked

INVARIANT
    parked <: 1..5 &
    card(parked) <= 3

INITIALISATION parked := {}

OPERATIONS

    report <-- Enter(car) =
        PRE car : 1..5 THEN
            IF car : parked THEN report := here_already
            ELSIF card(parked) = 3 THEN report := no_room
            ELSE parked := parked \/ {car} || report := come_in
            END
        END;

    report <-- Leave(car) =
        PRE car : 1..5 THEN
            IF car : parked
            THEN parked := parked - {car} || report := farewell
            ELSE report := unknown_car
            END
        END;

    count <-- Vacancies = count := 3 - card(parked)

END
