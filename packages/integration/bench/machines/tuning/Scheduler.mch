/* A scheduler for one processor with a round-robin queue for each priority level.
   Tasks are admitted while their remaining work fits a budget, and may block on a device. */
MACHINE Scheduler

SETS TASK = {audio, net, shell, editor, backup}

CONSTANTS prio, cost, budget

PROPERTIES
    prio : TASK --> 1..2 &
    prio = {audio |-> 2, net |-> 2, shell |-> 1, editor |-> 1, backup |-> 1} &
    cost : TASK --> 1..3 &
    cost = {audio |-> 2, net |-> 3, shell |-> 2, editor |-> 3, backup |-> 3} &
    budget = 13

DEFINITIONS
    queued == UNION(lv).(lv : 1..2 | ran(ready(lv)));
    load == SIGMA(tk).(tk : dom(work) | work(tk));
    levels == {lv | lv : 1..2 & ready(lv) /= []}

VARIABLES ready, running, device, work, slice

INVARIANT
    ready : 1..2 --> seq(TASK) &
    device : seq(TASK) &
    running : POW(TASK) &
    card(running) <= 1 &
    work : TASK +-> NATURAL &
    slice : 0..2 &
    dom(work) = queued \/ running \/ ran(device) &
    card(work) = size(ready(1) ^ ready(2)) + card(running) + size(device) &
    !pp.(pp : 1..2 => prio[ran(ready(pp))] <: {pp}) &
    !tt.(tt : dom(work) => work(tt) <= cost(tt)) &
    load <= budget

INITIALISATION
    ready := %pp.(pp : 1..2 | []) ||
    running := {} ||
    device := [] ||
    work := {} ||
    slice := 0

OPERATIONS

    admit(tt) =
        PRE tt : TASK - dom(work) & load + cost(tt) <= budget THEN
            work := work \/ {tt |-> cost(tt)} || ready(prio(tt)) := ready(prio(tt)) <- tt
        END;

    chosen <-- dispatch =
        PRE running = {} & levels /= {} THEN
            LET top BE top = max(levels) IN
                running := {first(ready(top))} ||
                chosen := first(ready(top)) ||
                ready(top) := tail(ready(top)) ||
                slice := 2
            END
        END;

    tick =
        ANY tt WHERE tt : running THEN
            IF work(tt) = 1 THEN
                work := {tt} <<| work ||
                running := {} ||
                slice := 0
            ELSIF slice = 1 THEN
                work(tt) := work(tt) - 1 ||
                running := {} ||
                slice := 0 ||
                ready(prio(tt)) := ready(prio(tt)) <- tt
            ELSE
                work(tt) := work(tt) - 1 || slice := slice - 1
            END
        END;

    preempt =
        ANY tt WHERE tt : running & #pp.(pp : levels & pp > prio(tt)) THEN
            ready(prio(tt)) := tt -> ready(prio(tt)) ||
            running := {} ||
            slice := 0
        END;

    block =
        ANY tt WHERE tt : running THEN
            device := device <- tt ||
            running := {} ||
            slice := 0
        END;

    interrupt =
        PRE device /= [] THEN
            LET tt BE tt = first(device) IN
                device := tail(device) || ready(prio(tt)) := ready(prio(tt)) <- tt
            END
        END

END
