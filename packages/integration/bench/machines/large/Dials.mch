MACHINE Dials

VARIABLES aa, bb, cc

INVARIANT
    aa : 0..319 &
    bb : 0..319 &
    cc : 0..319

INITIALISATION aa, bb, cc := 0, 0, 0

OPERATIONS

    TurnA = aa := (aa + 1) mod 320;

    TurnB = bb := (bb + 1) mod 320;

    TurnC = cc := (cc + 1) mod 320

END
