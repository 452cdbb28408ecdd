/* A sequence of squares with no limit to its length, which B0's arrays have.

   It has no implementation: bm generate writes it from this text. */
MACHINE Path

VARIABLES steps

INVARIANT steps : seq(NATURAL1)

INITIALISATION steps := [1]

OPERATIONS

    Restart =
        BEGIN steps := [1] END;

    Extend(step) =
        PRE step : NATURAL1
        THEN steps := steps <- step
        END;

    allSteps <-- Steps =
        BEGIN allSteps := steps END

END
