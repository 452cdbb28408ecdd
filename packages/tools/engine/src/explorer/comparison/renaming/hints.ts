// Names say nothing certain about what corresponds to what. They only decide what is tried first.

function pairsOfLetters(name: string): Set<string> {
  const letters = `^${name.toLowerCase().replaceAll("_", "")}$`;
  return new Set(
    Array.from({ length: letters.length - 1 }, (_, index) => letters.slice(index, index + 2)),
  );
}

/** The most alike first. Of two that are as alike, the one that is declared first. */
export function byLikeness(name: string, candidates: readonly string[]): string[] {
  const own = pairsOfLetters(name);
  const likenessOf = (candidate: string) => {
    const other = pairsOfLetters(candidate);
    const shared = [...other].filter((each) => own.has(each)).length;
    return candidate === name ? 1 : shared / (own.size + other.size);
  };
  return candidates
    .map((candidate) => ({ candidate, likeness: likenessOf(candidate) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ candidate }) => candidate);
}
