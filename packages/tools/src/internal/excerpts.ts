export { excerptsOf, type MachineExcerpts } from "../language/excerpts.ts";
