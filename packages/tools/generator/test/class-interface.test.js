// What a program that uses a generated class can rely on, and what is refused.

import { setOf } from "@b-machines/kernel";
import { describe, expect, test } from "vitest";
import { classesOf, ClassWorkshop, DEVELOPMENTS, filesOf, offering } from "./classes.js";

const workshop = new ClassWorkshop("class-interface");

const built = (...texts) => workshop.build("Main_i.imp", { ...DEVELOPMENTS, ...filesOf(...texts) });

const { Class: Store } = await workshop.build("Store_i.imp");

describe("an entry point", () => {
  test.each([
    ["Put", [0.5, 1], TypeError, "Store.Put: ii must be an integer"],
    ["Put", ["0", 1], TypeError, "ii must be an integer"],
    ["Put", [0], TypeError, "vv must be an integer"],
    ["Put", [3, 1], RangeError, "Store.Put: the precondition ii : -1 .. 2 is false"],
    ["Paint", [0, 1, "toString"], TypeError, "cc must be an element of COLOUR"],
    ["Count", ["red", 1, 1], TypeError, "bb must be a boolean"],
    ["Load", [[1, 1, 1]], RangeError, "the precondition given"],
    ["Load", [[1, 1, 1, 4]], RangeError, "the precondition given"],
    ["Load", [new Array(4)], TypeError, "given must be an array"],
    ["Load", [null], TypeError, "given must be an array"],
    ["Shuffle", [[0, 1, 1, 3]], RangeError, "the precondition order"],
    ["Recount", [{ red: 1, green: 1 }], TypeError, "counts must be an object"],
  ])("refuses %s with %j, and changes nothing", (method, args, kind, message) => {
    const store = new Store();
    const before = store.Read();
    expect(() => store[method](...args)).toThrow(kind);
    expect(() => store[method](...args)).toThrow(message);
    expect(store.Read()).toEqual(before);
  });

  test("keeps an abstract variable only where the glue gives none", async () => {
    const { code } = await classesOf("Club_i.imp", DEVELOPMENTS);
    expect(code.match(/(?<=check preconditions\. \*\/\s+#)\w+/g)).toEqual(["visitors"]);
  });

  test.each(["taken~[{TRUE}]", "dom(taken |> {TRUE})"])(
    "tests that %s is full by one pass over the array",
    async (glue) => {
      const { Class, code } = await built(
        `MACHINE Main VARIABLES booked INVARIANT booked <: 1..2 INITIALISATION booked := {} OPERATIONS
        Book(nn) = PRE nn : 1..2 & booked /= 1..2 THEN booked := booked \\/ {nn} END;
        First = PRE booked = 1..1 THEN skip END END`,
        `IMPLEMENTATION Main_i REFINES Main CONCRETE_VARIABLES taken INVARIANT taken : 1..2 --> BOOL & booked = ${glue}
        INITIALISATION taken := (1..2) * {FALSE} OPERATIONS Book(nn) = taken(nn) := TRUE; First = skip END`,
      );
      expect(code).toContain("if (this.#taken.every((item) => item))");
      const main = new Class();
      main.Book(1);
      main.First();
      main.Book(2);
      expect(() => main.First()).toThrow("booked = 1 .. 1");
      expect(() => main.Book(1)).toThrow("booked /= 1 .. 2");
    },
  );

  test("follows the glue through a level that keeps only part of an array", async () => {
    const { Class, warnings } = await built(
      `MACHINE Main VARIABLES aa INVARIANT aa : 0..3 INITIALISATION aa :: 0..3
        OPERATIONS Guess(nn) = PRE nn : NAT & nn = aa THEN skip END END`,
      `REFINEMENT Main_r REFINES Main VARIABLES bb INVARIANT bb : 1..2 --> 0..3 & aa = bb(2)
        INITIALISATION bb :: 1..2 --> 0..3 OPERATIONS Guess(nn) = skip END`,
      `IMPLEMENTATION Main_i REFINES Main_r CONCRETE_VARIABLES cc INVARIANT cc : 0..3 & cc = bb(2)
        INITIALISATION cc := 3 OPERATIONS Guess(nn) = skip END`,
    );
    expect(warnings).toEqual([]);
    expect(new Class().Guess(3)).toBeUndefined();
    expect(() => new Class().Guess(2)).toThrow("nn = aa");
  });

  test("says so where the abstraction chooses, and a condition has no form", async () => {
    const { Class, code, warnings } = await built(
      `MACHINE Main VARIABLES taken INVARIANT taken <: 1..9 INITIALISATION taken := {} OPERATIONS
        Take = ANY nn WHERE nn : 1..9 THEN taken := taken \\/ {nn} END;
        Check(nn) = PRE nn : 1..9 & nn : taken THEN skip END END`,
      "IMPLEMENTATION Main_i REFINES Main OPERATIONS Take = skip; Check(nn) = skip END",
    );
    expect(warnings).toMatchObject([{ code: "unchecked-precondition", file: "Main.mch", line: 3 }]);
    expect(code).toMatch(/Not checked, so the caller must see to it: nn : taken \*\/\s+Check\(/);
    expect(code).not.toContain("#taken");
    expect(() => new Class().Check(10)).toThrow("nn : 1 .. 9");
  });

  test("of a machine with parameters is its constructor too", async () => {
    const { load } = await workshop.build("Depot_i.imp");
    const [Meter, Pile] = [await load("Meter"), await load("Pile")];
    expect(() => new Meter(10)).toThrow("Meter: the constraint top : 1 .. 9 is false");
    expect(() => new Pile(new Set(), 1)).toThrow("Pile: ITEM must not be empty");
    expect(() => new Pile(["a"], 1)).toThrow("Pile: ITEM must be a Set");
    const items = new Set(["a", "b"]);
    const pile = new Pile(items, 1);
    items.add("c");
    expect(() => pile.Push("c")).toThrow("item must be an element of ITEM");
    pile.Push("b");
    expect(() => pile.Push("a")).toThrow("size(items) < room");
    expect(pile.Pop()).toBe("b");
  });
});

describe("a machine that is seen", () => {
  const SWITCH = `MACHINE Switch CONCRETE_VARIABLES on INVARIANT on : BOOL INITIALISATION on := FALSE
    OPERATIONS Flip = on := bool(on = FALSE) END`;
  const LAMP = "MACHINE Lamp SEES Switch OPERATIONS lit <-- IsLit = lit := on END";

  test("and that nothing imports is one instance, which a program may give", async () => {
    const { Class, load } = await built(
      SWITCH,
      LAMP,
      "MACHINE Main SEES Switch OPERATIONS aa, bb, cc <-- Look = aa, bb, cc := on, on, on END",
      `IMPLEMENTATION Main_i REFINES Main SEES Switch IMPORTS left.Lamp, right.Lamp OPERATIONS
        aa, bb, cc <-- Look = BEGIN aa := on; bb <-- left.IsLit; cc <-- right.IsLit END END`,
    );
    const Switch = new (await load("Switch"))();
    const [main, other] = [new Class({ Switch }), new Class()];
    Switch.Flip();
    expect(main.Look()).toEqual({ aa: true, bb: true, cc: true });
    expect(other.Look()).toEqual({ aa: false, bb: false, cc: false });
  });

  const PANEL = [
    "MACHINE Panel OPERATIONS Press = skip END",
    "IMPLEMENTATION Panel_i REFINES Panel IMPORTS Switch OPERATIONS Press = Flip END",
  ];
  const MAIN = "MACHINE Main OPERATIONS Press = skip; lit <-- IsLit = lit :: BOOL END";

  test("is the one that a sibling includes, whichever is named first", async () => {
    const { Class } = await built(
      SWITCH,
      LAMP,
      "MACHINE Panel INCLUDES Switch OPERATIONS Press = Flip END",
      PANEL[1],
      MAIN,
      "IMPLEMENTATION Main_i REFINES Main IMPORTS Lamp, Panel PROMOTES Press, IsLit END",
    );
    const [main, other] = [new Class(), new Class()];
    main.Press();
    expect([main.IsLit(), other.IsLit()]).toEqual([true, false]);
  });

  test.each([
    ["Lamp, Panel", "Panel can change Switch, but the proof of Main_i"],
    ["Switch, Panel, Lamp", "it must have one instance"],
  ])("cannot change where the proof does not know of it: IMPORTS %s", async (imports, reason) => {
    const main = `IMPLEMENTATION Main_i REFINES Main IMPORTS ${imports} PROMOTES Press, IsLit END`;
    await expect(built(SWITCH, LAMP, ...PANEL, MAIN, main)).rejects.toThrow(reason);
  });

  test("must be in the code of a machine whose specification includes it", async () => {
    const development = built(
      SWITCH,
      LAMP,
      "MACHINE Panel INCLUDES Switch OPERATIONS Press = Flip END",
      "IMPLEMENTATION Panel_i REFINES Panel CONCRETE_VARIABLES lit INVARIANT lit = on INITIALISATION lit := FALSE OPERATIONS Press = lit := bool(lit = FALSE) END",
      MAIN,
      "IMPLEMENTATION Main_i REFINES Main IMPORTS Lamp, Panel PROMOTES Press, IsLit END",
    );
    await expect(development).rejects.toThrow("no code imports it");
  });

  test("is not left in the program's record for the next constructor", async () => {
    const { Class } = await built(
      SWITCH,
      LAMP.replace("Lamp", "Main"),
      "IMPLEMENTATION Main_i REFINES Main SEES Switch END",
    );
    expect(new Class(Object.freeze({})).IsLit()).toBe(false);
  });

  test("is not changed before a parallel call checks a precondition on it", async () => {
    const { byHand } = await built(
      SWITCH,
      "MACHINE Fuse SEES Switch OPERATIONS Change = PRE on = FALSE THEN skip END END",
      ...offering("INCLUDES Switch, Fuse OPERATIONS Both = PRE on = FALSE THEN Flip || Change END"),
    );
    expect(byHand).toEqual([{ name: "Basic", reason: expect.stringContaining("reads on") }]);
  });

  test("may have a name that every object has", async () => {
    const { Class } = await built(
      SWITCH.replace("Switch", "valueOf"),
      "MACHINE Main SEES valueOf OPERATIONS rr <-- Look = rr := on END",
      "IMPLEMENTATION Main_i REFINES Main SEES valueOf END",
    );
    expect(new Class().Look()).toBe(false);
  });

  test("gives its sets and constants the values of its own implementation", async () => {
    const { Class, modules } = await built(
      "MACHINE Sizes SETS SEAT CONSTANTS aisle, prices, fares PROPERTIES aisle : SEAT & fares <: NAT & prices : SEAT --> fares END",
      "IMPLEMENTATION Sizes_i REFINES Sizes VALUES SEAT = 5..7; aisle = 6; fares = 1..MAXINT; prices = {5 |-> 1, 6 |-> 2, 7 |-> 3} END",
      `MACHINE Main SEES Sizes CONCRETE_VARIABLES paid INVARIANT paid : SEAT --> fares INITIALISATION paid := prices OPERATIONS
        Pay(seat, fare) = PRE seat : SEAT & seat /= aisle & fare : fares THEN paid(seat) := fare END END`,
      `IMPLEMENTATION Main_i REFINES Main SEES Sizes INITIALISATION paid := prices
        OPERATIONS Pay(seat, fare) = paid(seat) := fare END`,
    );
    const main = new Class();
    main.Pay(7, 2 ** 30);
    expect([main.paid, new Class().paid]).toEqual([
      [1, 2, 2 ** 30],
      [1, 2, 3],
    ]);
    expect(() => main.Pay(6, 1)).toThrow("seat /= aisle");
    expect(() => main.Pay(8, 1)).toThrow("seat must be an integer from 5 to 7");
    expect(() => main.Pay(5, 0)).toThrow("fare : fares");
    expect(modules[0].text).toContain("export const aisle: number = 6;");
  });
});

test("an array may be filled item by item before it has a value", async () => {
  const { Class } = await built(
    `MACHINE Main CONCRETE_VARIABLES grid INVARIANT grid : (1..2) * (0..0) --> NAT INITIALISATION grid :: (1..2) * (0..0) --> NAT
      OPERATIONS both <-- Both = both :: 3..4 --> BOOL END`,
    `IMPLEMENTATION Main_i REFINES Main INITIALISATION grid(2, 0) := 7; grid(1, 0) := 8
      OPERATIONS both <-- Both = BEGIN both(4) := TRUE; both(3) := FALSE END END`,
  );
  expect([new Class().grid, new Class().Both()]).toEqual([
    [[8], [7]],
    [false, true],
  ]);
});

test("an item that is assigned outside its array is never lost", async () => {
  const { Class } = await built(
    `MACHINE Main OPERATIONS rr <-- Local(ii) = PRE ii : NAT THEN rr := 7 END;
      rr <-- Field(ii) = PRE ii : NAT THEN rr := 7 END END`,
    `IMPLEMENTATION Main_i REFINES Main CONCRETE_VARIABLES ff INVARIANT ff : 1..2 --> NAT
      INITIALISATION ff := (1..2) * {0} OPERATIONS
      rr <-- Local(ii) = VAR aa, bb IN aa := (1..2) * {0}; aa(ii) := 7; bb := aa; rr := bb(ii) END;
      rr <-- Field(ii) = VAR bb IN ff(ii) := 7; bb := ff; rr := bb(ii); ff := (1..2) * {0} END END`,
  );
  for (const method of ["Local", "Field"]) {
    expect([1, 2, 3].map((index) => new Class()[method](index))).toEqual([7, 7, 7]);
    for (const index of [0, 4])
      expect(() => new Class()[method](index)).toThrow("outside its array");
  }
});

test("an operation is called once, though its result is converted", async () => {
  const { Class } = await built(
    `MACHINE Feed CONCRETE_VARIABLES calls INVARIANT calls : NATURAL INITIALISATION calls := 0 OPERATIONS
      rr <-- Next = rr, calls := rec(aa: {1 |-> calls}, bb: calls), calls + 1 END`,
    "MACHINE Main OPERATIONS Step = skip END",
    `IMPLEMENTATION Main_i REFINES Main IMPORTS Feed CONCRETE_VARIABLES held, count
      INVARIANT held : struct(aa: 1..1 --> NAT, bb: NAT) & count : NAT
      INITIALISATION held := rec(aa: {1 |-> 7}, bb: 7); count := 0
      OPERATIONS Step = BEGIN held <-- Next; count := calls END END`,
  );
  const main = new Class();
  main.Step();
  expect([main.held, main.count]).toEqual([{ aa: [0], bb: 0 }, 1]);
});

describe("the code has the values that the proof has", () => {
  test("for MAXINT, whatever an implementation below prefers", async () => {
    const { Class } = await built(
      "MACHINE Low OPERATIONS rr <-- Top = rr := MAXINT END",
      "IMPLEMENTATION Low_i REFINES Low DEFINITIONS SET_PREF_MAXINT == 5 END",
      "MACHINE Main OPERATIONS rr <-- Top = rr := MAXINT END",
      "IMPLEMENTATION Main_i REFINES Main DEFINITIONS SET_PREF_MAXINT == 100 EXTENDS Low END",
    );
    expect(new Class().Top()).toBe(100);
  });

  test.each([
    ["cc : NAT", "9", 3],
    ["cc <: NAT", "1..9", setOf(1, 2)],
  ])("so a constant with %s in VALUES cannot be set", async (property, value, cc) => {
    const files = filesOf(
      `MACHINE Main CONSTANTS cc PROPERTIES ${property} END`,
      `IMPLEMENTATION Main_i REFINES Main VALUES cc = ${value} END`,
    );
    await expect(classesOf("Main_i.imp", files, { overrides: { cc } })).rejects.toThrow(
      "cc has its value in VALUES",
    );
  });
});

describe("arithmetic", () => {
  const SQUARE = "OPERATIONS rr <-- Square(nn) = PRE nn : NAT THEN rr := nn * nn END";

  test("that is not proved to stay in INT is exact, or throws", async () => {
    const files = filesOf(
      `MACHINE Main ${SQUARE} END`,
      "IMPLEMENTATION Main_i REFINES Main OPERATIONS rr <-- Square(nn) = rr := nn * nn END",
    );
    const main = new (await workshop.build("Main_i.imp", files)).Class();
    expect(main.Square(2 ** 26)).toBe(2 ** 52);
    expect(() => main.Square(2 ** 30 + 1)).toThrow("too large to be exact");
    expect((await classesOf("Main_i.imp", files, { isProved: true })).code).not.toContain("exact(");
  });

  test("of a machine with no implementation is checked even then", async () => {
    const files = filesOf(...offering(SQUARE));
    const { Class, basic } = await workshop.build("Main_i.imp", files, { isProved: true });
    expect(basic).toEqual(["Basic"]);
    expect(() => new Class().Square(2 ** 30 + 1)).toThrow("too large to be exact");
  });
});

test("all of that passes the strict compiler", () => {
  expect(workshop.compile()).toBe("");
});
