/* Role-based access control in a purchasing office, where senior roles inherit from junior ones.
   Nobody holds two conflicting roles, and a session activates only roles that its user holds. */
MACHINE Roles

SETS
    USER = {ada, ben, cleo};
    ROLE = {clerk, buyer, approver, auditor, manager};
    RIGHT = {view, order, approve, audit}

CONSTANTS grants, conflicts

PROPERTIES
    grants : ROLE <-> RIGHT &
    grants = {clerk |-> view, buyer |-> order, approver |-> approve, auditor |-> view,
              auditor |-> audit} &
    conflicts : POW(POW(ROLE)) &
    conflicts = {{buyer, approver}, {buyer, auditor}, {approver, auditor}}

DEFINITIONS
    juniors == closure1(inherits);
    holds(u) == (assigned[{u}] \/ juniors[assigned[{u}]]);
    separated(rs) == !c.(c : conflicts => not(c <: rs))

VARIABLES assigned, inherits, active

INVARIANT
    assigned : USER <-> ROLE &
    inherits : ROLE <-> ROLE &
    active : USER +-> ROLE &
    active <: assigned \/ (assigned ; juniors) &
    !u.(u : USER => separated(assigned[{u}])) &
    dom((active ; grants) |> {order}) /\ dom((assigned ; grants) |> {approve}) = {}

INITIALISATION
    assigned := {} ||
    inherits := {buyer |-> clerk, approver |-> clerk} ||
    active := {}

OPERATIONS

    AssignRole(user, role) =
        PRE
            user : USER &
            role : ROLE &
            user |-> role /: assigned &
            card(assigned[{user}]) < 2 &
            separated(assigned[{user}] \/ {role} \/ inherits[assigned[{user}] \/ {role}])
        THEN
            assigned := assigned \/ {user |-> role}
        END;

    RevokeRole(user, role) =
        PRE user |-> role : assigned
        THEN assigned := assigned - {user |-> role} || active := {user} <<| active
        END;

    Delegate(junior) =
        PRE
            junior : ROLE - {manager} &
            manager /: dom(inherits) &
            !m.(m : assigned~[{manager}] => separated(assigned[{m}] \/ {junior}))
        THEN
            inherits := inherits \/ {manager |-> junior}
        END;

    Withdraw =
        PRE manager : dom(inherits)
        THEN inherits := {manager} <<| inherits || active := assigned~[{manager}] <<| active
        END;

    LogIn(user, role) =
        PRE user : USER - dom(active) & role : holds(user)
        THEN active(user) := role
        END;

    LogOut(user) =
        PRE user : dom(active)
        THEN active := {user} <<| active
        END;

    rights <-- RightsOf(user) =
        PRE user : dom(active)
        THEN rights := (active ; grants)[{user}]
        END

END
