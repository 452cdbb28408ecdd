/* The ways to take six of twenty-two parcels so that they weigh exactly 3000. */
MACHINE Knapsack

CONSTANTS weight, taken

PROPERTIES
    weight = [553, 151, 929, 770, 241, 737, 484, 978, 675, 506, 503,
              360, 103, 919, 897, 569, 193, 695, 992, 603, 426, 335] &
    taken <: dom(weight) &
    card(taken) = 6 &
    SIGMA(pp).(pp : taken | weight(pp)) = 3000

END
