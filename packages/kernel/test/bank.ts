// A small composition for the tests: two renamed Accounts that see one Limits.

import { between, enumerated, machine, NATURAL, NATURAL1 } from "../src/index.ts";

export const Limits = machine("Limits")
  .constant("unit", NATURAL1, 10)
  .constant("ceiling", NATURAL1, ({ unit }) => unit * 10)
  .properties({ even: ({ unit }) => unit % 2 === 0, modest: ({ ceiling }) => ceiling <= 1000 })
  .variables({ day: NATURAL })
  .initialisation(() => ({ day: 1 }))
  .operation("NextDay", { body: ({ day }, assign) => assign({ day: day + 1 }) })
  .end();

export const Account = machine("Account")
  .sees(Limits)
  .variables({ balance: NATURAL })
  .invariant({ underCeiling: ({ balance, ceiling }) => balance <= ceiling })
  .initialisation(({ unit }) => ({ balance: unit }))
  .operation("Deposit", {
    params: { amount: NATURAL },
    body: ({ balance, amount }, assign) => assign({ balance: balance + amount }),
    samples: ({ unit }) => [{ amount: unit }],
  })
  .operation("Withdraw", {
    params: { amount: NATURAL },
    outputs: { when: NATURAL },
    pre: ({ amount, balance }) => amount <= balance,
    body: ({ balance, amount, day }, assign) => {
      assign({ balance: balance - amount });
      return { when: day };
    },
  })
  .end();

const REPORT = enumerated("REPORT", ["moved", "nothing"]);

export const Bank = machine("Bank")
  .includes("from", Account)
  .includes("to", Account)
  .promotes("from.Deposit")
  .sets(REPORT)
  .variables({ transfers: NATURAL })
  .initialisation(() => ({ transfers: 0 }))
  .operation("Transfer", {
    params: { amount: between(0, 20) },
    outputs: { report: REPORT, before: NATURAL },
    body: ({ from, to, amount, transfers }, assign) => {
      if (amount === 0) return { report: "nothing", before: from.balance };
      from.Withdraw({ amount });
      to.Deposit({ amount });
      assign({ transfers: transfers + 1 });
      return { report: "moved", before: from.balance };
    },
  })
  .end();
