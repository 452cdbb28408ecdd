// The text of a new file, by its ending.

export const STARTERS = {
  ".mch": (name: string) => `MACHINE ${name}

VARIABLES count

INVARIANT count : 0..3

INITIALISATION count := 0

OPERATIONS

    Up =
        PRE count < 3
        THEN count := count + 1
        END;

    Reset = count := 0

END
`,
  ".ref": (name: string, abstraction: string) => `REFINEMENT ${name}

REFINES ${abstraction}

/* Add VARIABLES, an INVARIANT that ties them to those of ${abstraction},
   an INITIALISATION, and the OPERATIONS with the same headers. */
END
`,
  ".imp": (name: string, abstraction: string) => `IMPLEMENTATION ${name}

REFINES ${abstraction}

/* Add CONCRETE_VARIABLES or IMPORTS, an INVARIANT that ties them to the variables
   of ${abstraction}, an INITIALISATION, and the OPERATIONS as code. */
END
`,
  ".def": (name: string) => `/* A machine takes these with: DEFINITIONS "${name}.def" */
DEFINITIONS LIMIT == 3
`,
  ".scenario": (_: string, machine: string) => `machine ${machine}

scenario the machine starts
// Write one step on each line, such as these:
//   Move(2) --> 5
//   refused Move(7)
//   assert position = 5
`,
};

export type Ending = keyof typeof STARTERS;

export const ENDINGS = Object.keys(STARTERS) as Ending[];

export const endingOf = (file: string): Ending =>
  ENDINGS.find((each) => file.toLowerCase().endsWith(each)) ?? ".def";
