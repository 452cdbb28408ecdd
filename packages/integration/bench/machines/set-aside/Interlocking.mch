/* The interlocking of a station with a passing loop and a siding, entered from both ends.
   Routes lock their track sections and points, and trains release the sections behind them. */
MACHINE Interlocking

SETS
    SECTION = {WA, WB, MAIN, LOOP, EB, EA, SID};
    ROUTE = {R1, R2, R3, R4, R5, R6, R7, R8, R9};
    POINT = {P1, P2, P3};
    LIE = {normal, reverse}

CONSTANTS path, uses, needs, site

PROPERTIES
    path : ROUTE --> seq(SECTION) &
    path = {R1 |-> [WA, WB, MAIN], R2 |-> [WA, WB, LOOP], R3 |-> [EA, EB, MAIN],
            R4 |-> [EA, EB, LOOP],
            R5 |-> [EB, EA], R6 |-> [WB, WA], R7 |-> [LOOP, SID], R8 |-> [SID, LOOP],
            R9 |-> [MAIN]} &
    uses : ROUTE <-> SECTION &
    uses = {r, s | r : ROUTE & s : SECTION & s : ran(path(r))} &
    needs : ROUTE --> (POINT +-> LIE) &
    needs = {R1 |-> {P1 |-> normal},
             R2 |-> {P1 |-> reverse, P3 |-> normal},
             R3 |-> {P2 |-> normal},
             R4 |-> {P2 |-> reverse, P3 |-> normal},
             R5 |-> {P2 |-> normal},
             R6 |-> {P1 |-> reverse},
             R7 |-> {P3 |-> reverse},
             R8 |-> {P3 |-> reverse},
             R9 |-> {}} &
    site : POINT >-> SECTION &
    site = {P1 |-> WB, P2 |-> EB, P3 |-> LOOP}

VARIABLES requested, locked, occupied, green, lie

INVARIANT
    requested <: ROUTE &
    card(requested) <= 2 &
    locked : SECTION +-> ROUTE &
    locked~ <: uses &
    occupied <: dom(locked) &
    green <: ran(locked) &
    lie : POINT --> LIE &
    /* A green signal leads onto clear track with the points set. */
    uses[green] /\ occupied = {} &
    !r.(r : green => needs(r) <: lie & locked~[{r}] = uses[{r}]) &
    !(r, q).(r : green & q : green & r /= q => uses[{r}] /\ uses[{q}] = {})

INITIALISATION requested, locked, occupied, green := {}, {}, {}, {} || lie := POINT * {normal}

OPERATIONS

    request(r) =
        SELECT r : ROUTE - requested & card(requested) < 2
        THEN requested := requested \/ {r}
        END;

    lock_route(r) =
        SELECT r : requested & uses[{r}] /\ dom(locked) = {} THEN
            locked := locked \/ ({r} <| uses)~ || requested := requested - {r}
        END;

    swing(p) =
        SELECT p : POINT & site(p) : dom(locked) - occupied & locked(site(p)) /: green THEN
            LET want BE want = needs(locked(site(p))) IN
                lie := lie <+ ({p} <| want)
            END
        END;

    clear_signal(r) =
        SELECT
            r : ran(locked) - green &
            dom(locked |> {r}) = uses[{r}] &
            uses[{r}] /\ occupied = {} &
            needs(r) <: lie
        THEN
            green := green \/ {r}
        END;

    cancel(r) =
        SELECT r : ran(locked) & r /: locked[occupied] THEN
            locked := locked |>> {r} || green := green - {r}
        END;

    enter(r) =
        SELECT r : green THEN
            occupied := occupied \/ {first(path(r))} || green := green - {r}
        END;

    advance(r) =
        SELECT r : locked[occupied] THEN
            ANY i WHERE
                i : 1 .. size(path(r)) - 1 &
                path(r)(i) : occupied &
                locked(path(r)(i)) = r &
                path(r)(i + 1) /: occupied
            THEN
                occupied := occupied \/ {path(r)(i + 1)}
            END
        END;

    vacate(s) =
        SELECT s : occupied THEN
            ANY r, i WHERE
                r : ROUTE &
                r = locked(s) &
                i : 1..3 &
                i <= size(path(r)) &
                path(r)(i) = s &
                (i > 1 => (path(r)(i - 1) |-> r) /: locked) &
                (i < size(path(r)) => path(r)(i + 1) : occupied)
            THEN
                occupied := occupied - {s} || locked := {s} <<| locked
            END
        END

END
