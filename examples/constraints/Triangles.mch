/* The right-angled triangles with whole sides of up to 300. */
MACHINE Triangles

CONSTANTS aa, bb, cc

PROPERTIES
    aa : NATURAL1 &
    bb : NATURAL1 &
    cc : NATURAL1 &
    aa <= bb &
    cc <= 300 &
    aa * aa + bb * bb = cc * cc

END
