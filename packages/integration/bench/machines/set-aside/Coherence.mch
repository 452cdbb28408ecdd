/* Processors with one cache line each, kept coherent by the MESI protocol on a shared bus.
   Every valid line holds the last value written to its address. */
MACHINE Coherence

SETS
    CPU = {cpu0, cpu1, cpu2, cpu3};
    ADDR = {a0, a1, a2};
    MESI = {Modified, Exclusive, Shared, Invalid}

DEFINITIONS
    WORD == 0..2;
    LINE == struct(tag : ADDR, mode : MESI, word : WORD);
    EMPTY == rec(tag : a0, mode : Invalid, word : 0);
    Holders(x) == {k | k : CPU & cache(k)'tag = x & cache(k)'mode /= Invalid}

VARIABLES cache, memory, latest

INVARIANT
    cache : CPU --> LINE &
    memory : ADDR --> WORD &
    latest : ADDR --> WORD &
    !c.(c : CPU & cache(c)'mode /= Invalid => cache(c)'word = latest(cache(c)'tag)) &
    !c.(c : CPU & cache(c)'mode : {Modified, Exclusive} => Holders(cache(c)'tag) = {c}) &
    !a.(a : ADDR & memory(a) /= latest(a) => #c.(c : Holders(a) & cache(c)'mode = Modified))

INITIALISATION
    cache := CPU * {EMPTY} ||
    memory := ADDR * {0} ||
    latest := ADDR * {0}

OPERATIONS

    value <-- ReadHit(cpu, addr) =
        PRE addr : ADDR & cpu : Holders(addr)
        THEN value := cache(cpu)'word
        END;

    value <-- ReadMiss(cpu, addr) =
        PRE cpu : CPU & addr : ADDR & cache(cpu)'mode = Invalid THEN
            IF Holders(addr) = {} THEN
                cache(cpu) := rec(tag : addr, mode : Exclusive, word : memory(addr)) ||
                value := memory(addr)
            ELSE
                ANY peer WHERE peer : Holders(addr) THEN
                    cache :=
                        cache <+
                        %c.(c : Holders(addr) \/ {cpu} |
                            rec(tag : addr, mode : Shared, word : cache(peer)'word)) ||
                    memory(addr) := cache(peer)'word ||
                    value := cache(peer)'word
                END
            END
        END;

    Write(cpu, data) =
        PRE cpu : CPU & data : WORD & cache(cpu)'mode /= Invalid THEN
            LET addr BE addr = cache(cpu)'tag IN
                latest(addr) := data ||
                IF cache(cpu)'mode : {Modified, Exclusive} THEN
                    cache(cpu) := rec(tag : addr, mode : Modified, word : data)
                ELSE
                    cache :=
                        cache <+
                        (Holders(addr) * {EMPTY}) <+
                        {cpu |-> rec(tag : addr, mode : Modified, word : data)}
                END
            END
        END;

    Evict(cpu) =
        PRE cpu : CPU & cache(cpu)'mode /= Invalid THEN
            cache(cpu) := EMPTY ||
            IF cache(cpu)'mode = Modified THEN memory(cache(cpu)'tag) := cache(cpu)'word END
        END

END
