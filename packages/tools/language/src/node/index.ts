export { encodeLike } from "./encoding.ts";
export { decode, fileError, MEBIBYTE, readBytes, readText, reasonOf } from "./files.ts";
export { implementationsNear, typecheckFile, type FileOptions } from "./sources.ts";
