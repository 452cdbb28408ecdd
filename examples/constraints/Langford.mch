/* Two each of 1 to 8 in a row, with n others between the two copies of n. */
MACHINE Langford

CONSTANTS place

PROPERTIES
    place : 1..16 >->> 1..16 &
    !nn.(nn : 1..8 => place(nn + 8) = place(nn) + nn + 1)

END
