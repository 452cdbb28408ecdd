/* Jobs are queued, started and finished, each once. So all are done in the end. */
MACHINE Jobs

VARIABLES queued, running, done

INVARIANT
    queued <: 1..9 &
    running <: 1..9 &
    done <: 1..9 &
    queued /\ running = {}

INITIALISATION queued, running, done := {}, {}, {}

DEFINITIONS ASSERT_LTL == "WF(Queue) & WF(Start) & WF(Finish) => F G {done = 1..9}"

OPERATIONS

    Queue(jj) =
        SELECT jj : (1..9) - (queued \/ running \/ done)
        THEN queued := queued \/ {jj}
        END;

    Start(jj) =
        SELECT jj : queued
        THEN queued := queued - {jj} || running := running \/ {jj}
        END;

    Finish(jj) =
        SELECT jj : running
        THEN running := running - {jj} || done := done \/ {jj}
        END;

    Idle = skip

END
