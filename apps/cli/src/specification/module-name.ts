export const isModule = (machine: string): boolean => /\.m?[jt]s$/.test(machine);
