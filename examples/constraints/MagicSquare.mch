/* The magic squares of order four that have 15 and 14 in the middle of the last row. */
MACHINE MagicSquare

CONSTANTS cell

DEFINITIONS
    LINE(from, step) ==
        (cell(from) + cell(from + step) + cell(from + 2 * step) + cell(from + 3 * step) = 34)

PROPERTIES
    cell : 0..15 >->> 1..16 &
    cell(13) = 15 &
    cell(14) = 14 &
    !nn.(nn : 0..3 => LINE(4 * nn, 1) & LINE(nn, 4)) &
    LINE(0, 5) &
    LINE(3, 3)

END
