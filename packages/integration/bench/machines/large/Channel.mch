MACHINE Channel

VARIABLES outgoing, incoming

INVARIANT
    outgoing : seq(1..3) &
    incoming : seq(1..3) &
    size(outgoing) <= 8 &
    size(incoming) <= 7

INITIALISATION outgoing := [] || incoming := []

OPERATIONS

    Send(message) =
        PRE message : 1..3 & size(outgoing) < 8
        THEN outgoing := outgoing <- message
        END;

    Carry =
        PRE outgoing /= [] & size(incoming) < 7
        THEN incoming := incoming <- first(outgoing) || outgoing := tail(outgoing)
        END;

    Receive =
        PRE incoming /= []
        THEN incoming := tail(incoming)
        END

END
