/* The knight's tours of a board of three by seven that start in a corner. */
MACHINE Tour

CONSTANTS moves, tour

PROPERTIES
    moves = {aa, bb | aa : 0..20 &
                      bb : 0..20 &
                      (aa / 7 - bb / 7) * (aa mod 7 - bb mod 7) : {-2, 2}} &
    tour : perm(0..20) &
    tour(1) = 0 &
    !nn.(nn : 1..20 => tour(nn) |-> tour(nn + 1) : moves)

END
