/* A count with no limit, which B0's integers have.

   It has no implementation: bm generate writes it from this text. */
MACHINE Counter

VARIABLES count

INVARIANT count : NATURAL

INITIALISATION count := 0

OPERATIONS

    Reset =
        BEGIN count := 0 END;

    Increment =
        BEGIN count := count + 1 END;

    value <-- Value =
        BEGIN value := count END

END
