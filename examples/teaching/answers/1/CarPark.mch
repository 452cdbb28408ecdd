/* A right answer, with a state of another shape. */
MACHINE CarPark

SETS REPORT = {welcome, goodbye, full, already_inside, not_inside}

VARIABLES inside, free

INVARIANT
    inside : 1..5 --> BOOL &
    free : 0..3 &
    free + card(inside |> {TRUE}) = 3

INITIALISATION inside := (1..5) * {FALSE} || free := 3

OPERATIONS

    result <-- Enter(permit) =
        PRE permit : 1..5 THEN
            IF inside(permit) = TRUE THEN result := already_inside
            ELSIF free = 0 THEN result := full
            ELSE
                inside(permit) := TRUE ||
                free := free - 1 ||
                result := welcome
            END
        END;

    result <-- Leave(permit) =
        PRE permit : 1..5 THEN
            IF inside(permit) = FALSE THEN result := not_inside
            ELSE
                inside(permit) := FALSE ||
                free := free + 1 ||
                result := goodbye
            END
        END;

    result <-- Spaces = result := free

END
