export { encodeLike } from "./encoding.ts";
export { decode, fileError, MEBIBYTE, readBytes, readText, reasonOf } from "./files.ts";
export {
  filesIn,
  foldersFor,
  implementationsNear,
  pathOf,
  readSource,
  requireFolders,
  typecheckFile,
  type FileOptions,
} from "./sources.ts";
