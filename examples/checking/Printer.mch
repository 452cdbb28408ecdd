/* Eight users share a printer, first come first served. */
MACHINE Printer

SETS USER = {u1, u2, u3, u4, u5, u6, u7, u8}

VARIABLES present, queue

INVARIANT
    present <: USER &
    queue : iseq(USER) &
    ran(queue) <: present

INITIALISATION present := {} || queue := []

OPERATIONS

    Arrive(user) =
        PRE user : USER - present
        THEN present := present \/ {user}
        END;

    Leave(user) =
        PRE user : present - ran(queue)
        THEN present := present - {user}
        END;

    Submit(user) =
        PRE user : present - ran(queue)
        THEN queue := queue <- user
        END;

    Print =
        PRE queue /= []
        THEN queue := tail(queue)
        END

END
