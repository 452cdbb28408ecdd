// The B text of steps, at each level of a development.

/** Ways to hold a number. `read` and `write` work on it directly, and a `cell` is an instance of Cell. */
export const FORMS = {
  kept: (name) => ({ variable: name, typing: `${name} : 0..3`, read: name }),
  mirrored(name, above, own) {
    const glue = [`${above} = 3 - ${own}`, `${own} + ${above} = 3`][own.length % 2];
    const write = (term) => `${own} := 3 - (${term})`;
    return { variable: own, typing: `${own} : 0..3 & ${glue}`, read: `(3 - ${own})`, write };
  },
  array: (name, above, own) => ({
    variable: own,
    typing: `${own} : 1..2 --> 0..3 & ${own}(2) = ${above}`,
    read: `${own}(2)`,
    write: (term) => `${own} := {1 |-> 0, 2 |-> ${term}}`,
  }),
  cell: (name, above, own) => ({
    cell: `${own}.Cell`,
    typing: `${own}.held = ${above}`,
    read: `${own}.held`,
    write: (term) => `${own}.Put(${term})`,
    fetch: (local) => `${local} <-- ${own}.Get`,
  }),
};

export const CELL = `MACHINE Cell
VARIABLES held
INVARIANT held : 0..3
INITIALISATION held :: 0..3
OPERATIONS
  Put(new) = PRE new : 0..3 THEN held := new END;
  old <-- Get = old := held
END`;

const termText = (term, read) =>
  Array.isArray(term)
    ? `(${termText(term[0], read)} + ${termText(term[1], read)}) mod 4`
    : String(read(term));

export const testText = ({ left, relation, right }, read = (same) => same) =>
  `${termText(left, read)} ${relation} ${termText(right, read)}`;

/** `forms` has the form of each variable. Any other name stands for itself. */
export function stepText(step, forms, join = "||") {
  const read = (name) => forms[name]?.read ?? name;
  const of = (inner) => stepText(inner, forms, join);
  const { target, name, test } = step;
  const { write, variable = target } = forms[target] ?? {};
  const assigned = (term) => write?.(term) ?? `${variable} := ${term}`;
  const chosen = (own, condition) => `ANY ${own} WHERE ${condition} THEN ${assigned(own)} END`;
  const fits = (own) => `${own} : 0..3 & ${testText({ ...test, left: own }, read)}`;
  const before = (each) => (each === target ? `${read(each)}$0` : read(each));
  return {
    assign: () => assigned(termText(step.term, read)),
    element: () =>
      write ? chosen("pick", `pick : ${step.low}..3`) : `${variable} :: ${step.low}..3`,
    suchThat: () =>
      write
        ? chosen(name, fits(name))
        : `${variable} :(${variable} : 0..3 & ${variable} ${test.relation} ${termText(test.right, before)})`,
    any: () => `ANY ${name} WHERE ${fits(name)} THEN ${of(step.body)} END`,
    least: () => `VAR ${name} IN ${name} := 0;
      WHILE ${name} < 3 & not(${testText(test, read)}) DO ${name} := ${name} + 1
      INVARIANT ${name} : 0..3 & !kk.(kk : 0..${name} - 1 => not(${testText({ ...test, left: "kk" }, read)}))
      VARIANT 3 - ${name} END; ${of(step.body)} END`,
    if: () => `IF ${testText(test, read)} THEN ${of(step.first)} ELSE ${of(step.second)} END`,
    select: () => `SELECT ${testText(test, read)} THEN ${of(step.body)} END`,
    choice: () => `CHOICE ${of(step.first)} OR ${of(step.second)} END`,
    both: () => `BEGIN ${of(step.first)} ${join} ${of(step.second)} END`,
    skip: () => "skip",
  }[step.kind]();
}

/** Code runs in sequence, so it first copies the old state, and reads only that. */
export function codeText(step, forms, isInitial) {
  const names = Object.keys(forms);
  const copies = Object.fromEntries(
    names.map((name) => [name, { ...forms[name], read: `old_${name}` }]),
  );
  const body = stepText(step, copies, ";");
  if (isInitial) return body;
  const fetches = names.map(
    (name) => forms[name].fetch?.(`old_${name}`) ?? `old_${name} := ${forms[name].read}`,
  );
  return `VAR ${names.map((name) => `old_${name}`).join(", ")} IN ${fetches.join("; ")}; ${body} END`;
}
