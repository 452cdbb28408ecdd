/* Peg solitaire on a rectangular board, starting with one corner empty.
   A peg jumps over a neighbour into an empty hole, and the neighbour is taken off. */
MACHINE Solitaire

SETS DIR = {north, east, south, west}

CONSTANTS rows, cols, board, down, across

PROPERTIES
    rows = 4 &
    cols = 6 &
    board = (1..rows) * (1..cols) &
    down = {north |-> -1, east |-> 0, south |-> 1, west |-> 0} &
    across = {north |-> 0, east |-> 1, south |-> 0, west |-> -1}

DEFINITIONS hole(r, c, d, n) == (r + n * down(d) |-> c + n * across(d))

VARIABLES pegs, taken

INVARIANT
    pegs <: board &
    pegs /= {} &
    taken : NATURAL &
    card(pegs) + taken = rows * cols - 1

INITIALISATION pegs := board - {1 |-> 1} || taken := 0

OPERATIONS

    jump(row, col, dir) =
        PRE
            row : 1..rows &
            col : 1..cols &
            dir : DIR &
            (row |-> col) : pegs &
            hole(row, col, dir, 1) : pegs &
            hole(row, col, dir, 2) : board - pegs
        THEN
            pegs := (pegs - {row |-> col, hole(row, col, dir, 1)}) \/ {hole(row, col, dir, 2)} ||
            taken := taken + 1
        END;

    won <-- solved = won := bool(card(pegs) = 1)

END
