// A table of scores. Scores_r refines it, and Scores_i implements that.
MACHINE Scores

VARIABLES scores

INVARIANT scores <: 1..5

INITIALISATION scores := {}

OPERATIONS

    Record(score) =
        PRE score : 1..5
        THEN scores := scores \/ {score}
        END;

    result <-- Best =
        PRE scores /= {}
        THEN result := max(scores)
        END

END
