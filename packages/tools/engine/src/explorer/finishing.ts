/** Runs a search that comes in slices to its end, or until `isEnough` says so. */
export function finished<Slice, Result>(
  slices: Generator<Slice, Result, string | undefined>,
  isEnough: (slice: Slice) => boolean = () => false,
): Result {
  let next = slices.next();
  while (!next.done)
    next = slices.next(isEnough(next.value) ? "it is not a short search" : undefined);
  return next.value;
}
