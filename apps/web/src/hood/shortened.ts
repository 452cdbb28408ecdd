/** A long value grows at its end, so the middle is what goes. */
export function shortened(text: string, longest = 400): string {
  return text.length > longest
    ? `${text.slice(0, longest / 2)} … ${text.slice(-longest / 2)}`
    : text;
}
