/* A Sudoku from which no clue can be taken away. A 0 is an empty cell. */
MACHINE Sudoku

CONSTANTS clues, board

PROPERTIES
    clues = [
        [0, 0, 3, 0, 0, 0, 0, 8, 0],
        [9, 5, 0, 0, 0, 0, 6, 0, 0],
        [0, 0, 0, 2, 4, 5, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 3, 1, 0],
        [5, 0, 8, 0, 0, 0, 0, 0, 0],
        [0, 2, 0, 0, 0, 6, 8, 0, 0],
        [4, 9, 0, 5, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 7, 0, 0, 0],
        [3, 0, 0, 0, 0, 8, 9, 0, 4]] &
    board : 1..9 --> (1..9 --> 1..9) &
    !(rr, cc).(rr : 1..9 & cc : 1..9 & clues(rr)(cc) > 0 => board(rr)(cc) = clues(rr)(cc)) &
    !(nn, aa, bb).(
        nn : 1..9 & aa : 1..9 & bb : aa + 1 .. 9 =>
            board(nn)(aa) /= board(nn)(bb) & board(aa)(nn) /= board(bb)(nn)) &
    !(r1, c1, r2, c2).(
        r1 : 1..9 &
        c1 : 1..9 &
        r2 : r1 + 1 .. 9 &
        c2 : 1..9 &
        (r1 - 1) / 3 = (r2 - 1) / 3 &
        (c1 - 1) / 3 = (c2 - 1) / 3 =>
            board(r1)(c1) /= board(r2)(c2))

END
