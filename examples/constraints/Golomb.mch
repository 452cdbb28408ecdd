/* The rulers of length 25 with seven marks, on which no two distances are equal. */
MACHINE Golomb

CONSTANTS mark

PROPERTIES
    mark : 1..7 --> 0..25 &
    mark(1) = 0 &
    !nn.(nn : 1..6 => mark(nn) < mark(nn + 1)) &
    !(aa, bb, cc, dd).(
        aa : 1..7 & bb : aa + 1 .. 7 & cc : aa + 1 .. 7 & dd : cc + 1 .. 7 =>
            mark(bb) - mark(aa) /= mark(dd) - mark(cc))

END
