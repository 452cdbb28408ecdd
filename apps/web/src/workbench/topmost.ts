import { highlight, isComponentFile, stemOf, type Source } from "@b-machines/language";

/** What a file refines, and the other names in it. Links come early, so only the start is read. */
function mentionsIn({ file, text }: Source) {
  const words = highlight(text.slice(0, 10_000)).filter(({ kind }) => /name|keyword/.test(kind));
  const refined = words.find((_, index) => words[index - 1]?.text === "REFINES")?.text;
  const names = words.flatMap((word) =>
    word.kind === "name" ? word.text.split(".").slice(-1) : [],
  );
  const name = stemOf(file);
  return { name, refined, others: names.filter((each) => each !== name && each !== refined) };
}

/** The first machine that none of the others mentions, and that is not the refinement of one that they use. */
export function topmost(files: readonly Source[]): Source | undefined {
  const machines = files.filter(({ file }) => isComponentFile(file));
  const all = machines.map(mentionsIn);
  const below = new Set(all.flatMap(({ others }) => others));
  // A set's loop also visits what is added to it.
  for (const used of below)
    for (const { name, refined } of all) if (refined === used) below.add(name);
  for (const { refined } of all) if (refined !== undefined) below.add(refined);
  return machines.find(({ file }) => !below.has(stemOf(file))) ?? machines[0];
}
