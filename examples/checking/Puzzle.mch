/* The eight-puzzle. Half of the 9! arrangements can be reached. The gap is the tile 0. */
MACHINE Puzzle

VARIABLES tiles

INVARIANT tiles : 0..8 >->> 0..8

INITIALISATION tiles := %place.(place : 0..8 | place)

OPERATIONS

    Slide(gap, from) =
        PRE
            gap : 0..8 &
            tiles(gap) = 0 &
            from : 0..8 &
            (from - gap : {-3, 3} or (from - gap : {-1, 1} & from / 3 = gap / 3))
        THEN
            tiles := tiles <+ {gap |-> tiles(from), from |-> 0}
        END

END
