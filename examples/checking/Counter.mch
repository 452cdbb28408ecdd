/* The least that a state can be, a million times over. */
MACHINE Counter

VARIABLES count

INVARIANT count : 0..999999

INITIALISATION count := 0

OPERATIONS

    Up =
        PRE count < 999999
        THEN count := count + 1
        END;

    Down =
        PRE count > 0
        THEN count := count - 1
        END

END
