/* A lending library with loans, renewals, fines and a waiting list for each book.
   A book that others are waiting for cannot be renewed, and goes to the first in line. */
MACHINE Library

SETS
    BOOK = {emma, ulysses, dracula};
    READER = {ann, bob, cem};
    REPLY = {ok, refused}

DEFINITIONS
    MaxLoans == 2;
    MaxFine == 2;
    loansOf(r) == lent~[{r}]

VARIABLES lent, renewals, waiting, fine

INVARIANT
    lent : BOOK +-> READER &
    renewals : BOOK +-> 0..1 &
    dom(renewals) = dom(lent) &
    waiting : BOOK --> iseq(READER) &
    fine : READER --> 0..MaxFine &
    !rr.(rr : READER => card(loansOf(rr)) <= MaxLoans) &
    !bb.(bb : dom(lent) => lent(bb) /: ran(waiting(bb)))

INITIALISATION
    lent := {} ||
    renewals := {} ||
    waiting := BOOK * {[]} ||
    fine := READER * {0}

OPERATIONS

    Borrow(reader, book) =
        PRE
            reader : READER &
            book : BOOK &
            book /: dom(lent) &
            fine(reader) = 0 &
            card(loansOf(reader)) < MaxLoans &
            (waiting(book) /= [] => first(waiting(book)) = reader)
        THEN
            lent(book) := reader ||
            renewals(book) := 0 ||
            IF waiting(book) /= [] THEN waiting(book) := tail(waiting(book)) END
        END;

    Return(book, late) =
        PRE book : dom(lent) & late : BOOL THEN
            lent := {book} <<| lent ||
            renewals := {book} <<| renewals ||
            IF late = TRUE THEN fine(lent(book)) := min({fine(lent(book)) + 1, MaxFine}) END
        END;

    reply <-- Renew(book) =
        PRE book : dom(lent) THEN
            IF waiting(book) = [] & renewals(book) < 1
            THEN renewals(book) := renewals(book) + 1 || reply := ok
            ELSE reply := refused
            END
        END;

    Reserve(reader, book) =
        PRE
            reader : READER & book : dom(lent) & lent(book) /= reader & reader /: ran(waiting(book))
        THEN
            waiting(book) := waiting(book) <- reader
        END;

    Pay(reader) =
        PRE reader : READER & fine(reader) > 0
        THEN fine(reader) := 0
        END;

    books <-- OnShelf = books := BOOK - dom(lent)

END
