MACHINE Accounts

SETS HOLDER = {h1, h2, h3, h4, h5, h6}

VARIABLES balance

INVARIANT
    balance : HOLDER --> NATURAL &
    SIGMA(hh).(hh : HOLDER | balance(hh)) = 48

INITIALISATION balance := HOLDER * {8}

OPERATIONS

    Send(payer, payee) =
        PRE payer : HOLDER & payee : HOLDER & payer /= payee & balance(payer) > 0
        THEN balance := balance <+ {payer |-> balance(payer) - 1, payee |-> balance(payee) + 1}
        END

END
