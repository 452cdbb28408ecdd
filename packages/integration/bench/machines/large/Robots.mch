MACHINE Robots

SETS ROBOT = {r1, r2, r3}

VARIABLES place

INVARIANT place : ROBOT >-> (1..13) * (1..13)

INITIALISATION place := {r1 |-> (1 |-> 1), r2 |-> (1 |-> 2), r3 |-> (1 |-> 3)}

OPERATIONS

    Move(robot, dx, dy) =
        PRE robot : ROBOT & dx : -1..1 & dy : -1..1 & dx * dy = 0 & dx + dy /= 0 THEN
            ANY xx, yy WHERE
                xx = max(dom({place(robot)})) + dx &
                yy = max(ran({place(robot)})) + dy &
                xx : 1..13 &
                yy : 1..13 &
                (xx |-> yy) /: ran(place)
            THEN
                place(robot) := (xx |-> yy)
            END
        END

END
