/* The sea on which Battleships is played.

   A square is column |-> row, each counted from 1. Grid has no state, so any
   number of machines can see it, and only it knows how large the sea is. */
MACHINE Grid

CONSTANTS gridSize

/* A set of pairs has no form in code, so it is abstract. */
ABSTRACT_CONSTANTS squares

/* NATURAL1 rather than NAT1: that ends at MAXINT, which in ProB is 3. */
PROPERTIES
    gridSize : NATURAL1 &
    gridSize = 10 &
    squares : FIN(INTEGER * INTEGER) &
    squares = (1..gridSize) * (1..gridSize)

/* The size at which every state is compared with the TypeScript. */
DEFINITIONS SMALL_gridSize == 2

END
