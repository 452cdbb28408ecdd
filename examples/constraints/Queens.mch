/* Ten queens on a board of ten by ten, of which none attacks another. */
MACHINE Queens

CONSTANTS row

PROPERTIES
    row : 1..10 >-> 1..10 &
    !(aa, bb).(aa : 1..10 & bb : aa + 1 .. 10 =>
        row(aa) - row(bb) /= bb - aa & row(bb) - row(aa) /= bb - aa)

END
