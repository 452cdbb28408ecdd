/* A file sent in chunks by a bounded retransmission protocol, with one frame and one acknowledgement in flight.
   Either may be lost, and the sender reports success only when the receiver has every chunk. */
MACHINE Transfer

SETS
    SENDER = {s_idle, s_send, s_wait, s_ok, s_failed};
    RECEIVER = {r_idle, r_busy, r_ok, r_failed}

CONSTANTS MAX_CHUNKS, MAX_TRIES, TIMEOUT

PROPERTIES
    MAX_CHUNKS = 20 &
    MAX_TRIES = 5 &
    TIMEOUT = 4

VARIABLES
    s_state, length, acked, s_bit, tries, clock,
    frame, f_bit, f_last, ack,
    r_state, stored, r_bit, losses

INVARIANT
    s_state : SENDER &
    length : 0..MAX_CHUNKS &
    acked : 0..length &
    s_bit : 0..1 &
    tries : 0..MAX_TRIES &
    clock : 0..TIMEOUT &
    frame : BOOL &
    f_bit : 0..1 &
    f_last : BOOL &
    ack : BOOL &
    r_state : RECEIVER &
    stored : 0..length &
    r_bit : 0..1 &
    losses : 0..7 &
    stored - acked : {0, 1} &
    s_bit = acked mod 2 &
    r_bit = stored mod 2 &
    (frame = TRUE => ack = FALSE) &
    (s_state = s_ok => r_state = r_ok) &
    (r_state = r_ok => stored = length) &
    (r_state = r_failed => s_state = s_failed)

INITIALISATION
    s_state, length, acked, s_bit, tries, clock := s_idle, 0, 0, 0, 0, 0 ||
    frame, f_bit, f_last, ack := FALSE, 0, FALSE, FALSE ||
    r_state, stored, r_bit, losses := r_idle, 0, 0, 0

OPERATIONS

    begin_file =
        SELECT s_state = s_idle
        THEN length :: 1..MAX_CHUNKS || s_state := s_send
        END;

    send_frame =
        SELECT s_state = s_send THEN
            frame, f_bit, f_last := TRUE, s_bit, bool(acked + 1 = length) ||
            s_state, tries, clock := s_wait, tries + 1, 0
        END;

    deliver_frame =
        SELECT frame = TRUE THEN
            frame := FALSE ||
            CHOICE
                losses := min({losses + 1, 7})
            OR
                ack := TRUE ||
                IF f_bit = r_bit THEN
                    stored, r_bit := stored + 1, 1 - r_bit ||
                    IF f_last = TRUE
                    THEN r_state := r_ok
                    ELSE r_state := r_busy
                    END
                END
            END
        END;

    deliver_ack =
        SELECT ack = TRUE THEN
            ack := FALSE ||
            CHOICE
                losses := min({losses + 1, 7})
            OR
                acked, s_bit, tries, clock := acked + 1, 1 - s_bit, 0, 0 ||
                IF acked + 1 = length
                THEN s_state := s_ok
                ELSE s_state := s_send
                END
            END
        END;

    tick =
        SELECT s_state = s_wait & clock < TIMEOUT
        THEN clock := clock + 1
        END;

    time_out =
        SELECT s_state = s_wait & clock = TIMEOUT & frame = FALSE & ack = FALSE THEN
            SELECT tries < MAX_TRIES THEN s_state := s_send
            WHEN tries = MAX_TRIES THEN s_state := s_failed
            END
        END;

    give_up =
        SELECT s_state = s_failed & r_state = r_busy
        THEN r_state := r_failed
        END;

    success <-- report =
        PRE s_state : {s_ok, s_failed} & r_state /= r_busy THEN
            success := bool(s_state = s_ok) ||
            s_state, length, acked, s_bit, tries, clock := s_idle, 0, 0, 0, 0, 0 ||
            r_state, stored, r_bit, losses := r_idle, 0, 0, 0
        END

END
