/* What the scan of every-square-once.hoare does, with no word of how: it stands
   on each of the 100 squares exactly once, and ends on the last. */
MACHINE RowScan

OPERATIONS

    /* visits(c, r) counts the stops in column c of row r, and stops all of them. */
    xx, yy, stops, visits <-- Scan =
        BEGIN
            xx := 10 ||
            yy := 10 ||
            stops := 100 ||
            visits := (1..10) * (1..10) * {1}
        END

END
