/* Ten processes share a lock. Whoever waits, someone gets it. */
MACHINE Lock

SETS PHASE = {idle, working, waiting, inside}

VARIABLES phase, taken

INVARIANT
    phase : 1..10 --> PHASE &
    taken : BOOL

INITIALISATION phase := (1..10) * {idle} || taken := FALSE

DEFINITIONS ASSERT_LTL == "WF(Enter) & WF(Leave) => G ({waiting : ran(phase)} => F {taken = TRUE})"

OPERATIONS

    Start(pp) =
        SELECT pp : 1..10 & phase(pp) = idle
        THEN phase(pp) := working
        END;

    Ask(pp) =
        SELECT pp : 1..10 & phase(pp) = working
        THEN phase(pp) := waiting
        END;

    Enter(pp) =
        SELECT pp : 1..10 & phase(pp) = waiting & taken = FALSE
        THEN phase(pp) := inside || taken := TRUE
        END;

    Leave(pp) =
        SELECT pp : 1..10 & phase(pp) = inside
        THEN phase(pp) := idle || taken := FALSE
        END

END
