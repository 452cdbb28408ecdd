/* It has a type error. */
MACHINE CarPark

SETS REPORT = {welcome, already_inside, full, goodbye, not_inside}

VARIABLES parked

INVARIANT
    parked <: 1..5 &
    card(parked) <= 3

INITIALISATION parked := {}

OPERATIONS

    report <-- Enter(car) =
        PRE car : 1..5 THEN
            IF car : parked THEN report := already_inside
            ELSIF card(parked) = 3 THEN report := full
            ELSE parked := parked \/ car || report := welcome
            END
        END;

    report <-- Leave(car) =
        PRE car : 1..5 THEN
            IF car : parked
            THEN parked := parked - {car} || report := goodbye
            ELSE report := not_inside
            END
        END;

    count <-- Spaces = count := 3 - card(parked)

END
