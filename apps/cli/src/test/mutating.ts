export async function mutating(_: string, __: object) {
  return { finished: [], atStake: [] };
}
