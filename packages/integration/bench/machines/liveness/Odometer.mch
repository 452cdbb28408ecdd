/* Three wheels that turn by themselves. If the first is not passed over, it comes round. */
MACHINE Odometer

VARIABLES first_wheel, second_wheel, third_wheel

INVARIANT
    first_wheel : 0..49 &
    second_wheel : 0..49 &
    third_wheel : 0..49

INITIALISATION first_wheel, second_wheel, third_wheel := 0, 0, 0

DEFINITIONS ASSERT_LTL == "WF(TurnFirst) => G F {first_wheel = 0}"

OPERATIONS

    TurnFirst = first_wheel := (first_wheel + 1) mod 50;

    TurnSecond = second_wheel := (second_wheel + 1) mod 50;

    TurnThird = third_wheel := (third_wheel + 1) mod 50

END
