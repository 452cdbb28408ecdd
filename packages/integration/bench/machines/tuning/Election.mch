/* Leader election by terms and majority votes, as in Raft, over a network that keeps its messages.
   No two servers lead in the same term. */
MACHINE Election

SETS
    Server = {s1, s2, s3};
    Role = {follower, candidate, leader}

CONSTANTS Quorums, MaxTerm

PROPERTIES
    MaxTerm = 3 &
    Quorums <: POW(Server) &
    Quorums = {q | q <: Server & 2 * card(q) > card(Server)}

VARIABLES term, role, votedFor, votes, requests, grants

INVARIANT
    term : Server --> 0..MaxTerm &
    role : Server --> Role &
    votedFor : Server +-> Server &
    votes : Server --> POW(Server) &
    requests : Server <-> 1..MaxTerm &
    grants <: struct(voter : Server, nominee : Server, round : 1..MaxTerm) &
    !s.(s : role~[{leader}] => votes(s) : Quorums) &
    !(g, h).(g : grants & h : grants & g'voter = h'voter & g'round = h'round =>
        g'nominee = h'nominee) &
    !(a, b).(a : Server & b : Server & role(a) = leader & role(b) = leader & term(a) = term(b) =>
        a = b)

INITIALISATION
    term := %s.(s : Server | 0) ||
    role := %s.(s : Server | follower) ||
    votes := %s.(s : Server | {}) ||
    votedFor := {} ||
    requests := {} ||
    grants := {}

OPERATIONS

    Timeout(s) =
        SELECT s : Server & role(s) /= leader & term(s) < MaxTerm THEN
            term(s) := term(s) + 1 ||
            role(s) := candidate ||
            votedFor(s) := s ||
            votes(s) := {s} ||
            requests := requests \/ {s |-> term(s) + 1}
        END;

    Vote(s, c, t) =
        SELECT
            s : Server &
            c : Server - {s} &
            t : 1..MaxTerm &
            (c |-> t) : requests &
            (t > term(s) or (t = term(s) & s /: dom(votedFor)))
        THEN
            term(s) := t ||
            role(s) := follower ||
            votedFor(s) := c ||
            grants := grants \/ {rec(voter : s, nominee : c, round : t)}
        END;

    Count(g) =
        SELECT g : grants & role(g'nominee) = candidate & g'round = term(g'nominee) THEN
            votes(g'nominee) := votes(g'nominee) \/ {g'voter}
        END;

    Win(s) =
        SELECT s : Server & role(s) = candidate & #q.(q : Quorums & q <: votes(s)) THEN
            role(s) := leader
        END;

    Heartbeat(l, s) =
        SELECT l : Server & s : Server & l /= s & role(l) = leader & term(s) <= term(l) THEN
            role(s) := follower ||
            term(s) := term(l) ||
            IF term(s) < term(l) THEN votedFor := {s} <<| votedFor END
        END;

    Restart(s) =
        SELECT s : Server & role(s) /= follower THEN
            role(s) := follower || votes(s) := {}
        END

END
