/* Colourings of a ring of 60 points, in which points that are 1, 2 or 7 apart differ. */
MACHINE Colouring

SETS COLOUR = {red, green, blue}

CONSTANTS edges, colour

PROPERTIES
    edges = {aa, bb | aa : 0..59 & bb : 0..59 & (bb + 60 - aa) mod 60 : {1, 2, 7}} &
    colour : 0..59 --> COLOUR &
    !(aa, bb).(aa |-> bb : edges => colour(aa) /= colour(bb))

END
