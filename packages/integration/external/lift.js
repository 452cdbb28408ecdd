export const LIFT = `MACHINE Lift
SETS DOORS = {open, shut}
VARIABLES floor, doors
INVARIANT
  floor : 0..3 &
  doors : DOORS
INITIALISATION floor := 0 || doors := shut
OPERATIONS
  Up = PRE floor < 3 & doors = shut THEN floor := floor + 1 END;
  now <-- Go(wanted) = PRE wanted : 0..floor THEN floor, now := wanted, wanted END;
  Wait = doors :: DOORS
END
`;

export const RUNAWAY_LIFT = LIFT.replace("floor < 3", "floor < 4");

/** The second fails, at line 10. */
export const LIFT_SCENARIOS = `machine Lift.mch

scenario it stays on the ground // at first
refused Go(1)
Go(0) --> _

scenario it comes down again
Up
Up
Go(1) --> 0
assert floor = 0
`;
