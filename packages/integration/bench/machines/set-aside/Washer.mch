/* The controller of a washing machine, with its door, water level, heater and drum.
   The door stays locked while there is water, and the heater never runs dry. */
MACHINE Washer

SETS
    PHASE = {IDLE, FILL, HEAT, WASH, DRAIN, SPIN, FAULT};
    PROGRAM = {WOOL, MIXED, COTTON};
    MOTOR = {STOPPED, SLOW, FAST}

CONCRETE_VARIABLES
    phase, program, motor, door_closed, door_locked, valve, pump, heater,
    level, temp, target, timer, rinses, extra_rinse, child_lock, buzzer

INVARIANT
    phase : PHASE &
    program : PROGRAM &
    motor : MOTOR &
    door_closed : BOOL &
    door_locked : BOOL &
    valve : BOOL &
    pump : BOOL &
    heater : BOOL &
    extra_rinse : BOOL &
    child_lock : BOOL &
    buzzer : BOOL &
    level : 0..8 &
    temp : 15..60 &
    target : 15..60 &
    timer : 0..20 &
    rinses : 0..3 &
    (door_locked = TRUE => door_closed = TRUE) &
    (level > 0 or motor /= STOPPED => door_locked = TRUE) &
    (heater = TRUE => level >= 4 & phase = HEAT) &
    not(valve = TRUE & pump = TRUE) &
    (motor = FAST => level = 0 & program /= WOOL)

INITIALISATION
    phase := IDLE ||
    program := MIXED ||
    motor := STOPPED ||
    door_closed := FALSE ||
    door_locked := FALSE ||
    valve := FALSE ||
    pump := FALSE ||
    heater := FALSE ||
    level := 0 ||
    temp := 15 ||
    target := 40 ||
    timer := 0 ||
    rinses := 0 ||
    extra_rinse := FALSE ||
    child_lock := FALSE ||
    buzzer := FALSE

OPERATIONS

    UseDoor =
        SELECT door_locked = FALSE
        THEN door_closed := bool(door_closed = FALSE) || buzzer := FALSE
        END;

    ToggleChildLock = child_lock := bool(child_lock = FALSE);

    Choose(pp, extra) =
        PRE pp : PROGRAM & extra : BOOL & phase = IDLE & child_lock = FALSE THEN
            program := pp ||
            extra_rinse := extra ||
            IF pp = WOOL THEN target := 30
            ELSIF pp = MIXED THEN target := 40
            ELSE target := 60
            END
        END;

    Start =
        SELECT phase = IDLE & door_closed = TRUE & child_lock = FALSE THEN
            phase := FILL ||
            door_locked := TRUE ||
            valve := TRUE ||
            rinses := 0
        END;

    WaterIn =
        SELECT valve = TRUE & level < 8
        THEN level := level + 1
        END;

    WaterOut =
        SELECT pump = TRUE & level > 0
        THEN level := level - 1
        END;

    Warm =
        SELECT heater = TRUE & temp < target
        THEN temp := temp + 1
        END;

    Cool =
        SELECT heater = FALSE & temp > 15
        THEN temp := temp - 1
        END;

    Filled =
        SELECT phase = FILL & level >= 4 THEN
            valve := FALSE ||
            IF rinses = 0 THEN phase := HEAT || heater := TRUE
            ELSE
                phase := WASH ||
                motor := SLOW ||
                timer := 8
            END
        END;

    Heated =
        SELECT phase = HEAT & temp >= target THEN
            phase := WASH ||
            heater := FALSE ||
            motor := SLOW ||
            timer := 20
        END;

    Tick =
        SELECT timer > 0 THEN
            CHOICE timer := timer - 1
            OR
                phase := FAULT ||
                motor := STOPPED ||
                pump := TRUE ||
                buzzer := TRUE ||
                timer := 0
            END
        END;

    Washed =
        SELECT phase = WASH & timer = 0 THEN
            phase := DRAIN ||
            motor := STOPPED ||
            pump := TRUE
        END;

    Drained =
        SELECT phase = DRAIN & level = 0 THEN
            IF rinses < 2 or (rinses = 2 & extra_rinse = TRUE) THEN
                phase := FILL ||
                pump := FALSE ||
                valve := TRUE ||
                rinses := rinses + 1
            ELSE
                phase := SPIN ||
                timer := 10 ||
                IF program = WOOL
                THEN motor := SLOW
                ELSE motor := FAST
                END
            END
        END;

    Finish =
        SELECT phase : {SPIN, FAULT} & timer = 0 & level = 0 & temp <= 40 THEN
            phase := IDLE ||
            motor := STOPPED ||
            pump := FALSE ||
            door_locked := FALSE ||
            buzzer := TRUE
        END

END
