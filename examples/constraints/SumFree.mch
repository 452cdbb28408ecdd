/* The ways to split 1 to 13 into three sets, of which none holds a sum of two of its own. */
MACHINE SumFree

CONSTANTS one, two, three

DEFINITIONS SUM_FREE(ss) == (!(aa, bb).(aa : ss & bb : ss => aa + bb /: ss))

PROPERTIES
    one <: 1..13 &
    two <: 1..13 &
    three <: 1..13 &
    one \/ two \/ three = 1..13 &
    one /\ two = {} &
    one /\ three = {} &
    two /\ three = {} &
    SUM_FREE(one) &
    SUM_FREE(two) &
    SUM_FREE(three)

END
