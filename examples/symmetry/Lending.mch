/* Members borrow books and wait for them. Nothing tells one member, or one book, from another. */
MACHINE Lending

SETS
    MEMBER;
    BOOK

DEFINITIONS
    scope_MEMBER == 6;
    scope_BOOK == 3

VARIABLES joined, loan, waiting

INVARIANT
    joined <: MEMBER &
    loan : BOOK +-> joined &
    waiting : joined +-> BOOK &
    waiting /\ loan~ = {}

INITIALISATION
    joined := {} ||
    loan := {} ||
    waiting := {}

OPERATIONS

    Join(member) =
        PRE member : MEMBER - joined
        THEN joined := joined \/ {member}
        END;

    Leave(member) =
        PRE member : joined - ran(loan) THEN
            joined := joined - {member} || waiting := {member} <<| waiting
        END;

    Borrow(member, book) =
        PRE member : joined & book : BOOK - dom(loan) THEN
            loan(book) := member || waiting := waiting - {member |-> book}
        END;

    Wait(member, book) =
        PRE member : joined - dom(waiting) & book : dom(loan |>> {member}) THEN
            waiting(member) := book
        END;

    Return(book) =
        PRE book : dom(loan)
        THEN loan := {book} <<| loan
        END

END
