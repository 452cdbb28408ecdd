export { readText } from "./files.ts";
export { SaveFile } from "./save-file.ts";
