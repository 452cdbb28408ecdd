export async function mutate(..._: unknown[]): Promise<never> {
  throw 1;
}
