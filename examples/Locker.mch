/* The precondition only gives a type, and the IF decides. */
MACHINE Locker

SETS REPORT = {stored, wrong_number, no_such_slot}

VARIABLES used

INVARIANT used <: (1..8) * (1..8)

INITIALISATION used := {}

OPERATIONS

    report <-- Store(slots) =
        PRE slots : FIN(NATURAL * NATURAL) THEN
            IF card(slots) /= 2 THEN report := wrong_number
            ELSIF slots /<: (1..8) * (1..8) THEN report := no_such_slot
            ELSE used := used \/ slots || report := stored
            END
        END

END
