/* Fleets on a sea of seven by seven, from the count of ship squares in each column and row.
   No two of those squares meet at a corner. */
MACHINE Soundings

CONSTANTS fleet

PROPERTIES
    fleet <: (1..7) * (1..7) &
    !nn.(nn : 1..7 =>
        card(fleet[{nn}]) = [3, 2, 3, 0, 3, 1, 3](nn) &
        card(fleet~[{nn}]) = [4, 2, 2, 2, 1, 2, 2](nn)) &
    !(xx, yy).(xx |-> yy : fleet => xx + 1 |-> yy + 1 /: fleet & xx + 1 |-> yy - 1 /: fleet)

END
