// The bytecode that the build leaves beside each chunk. It only saves time: where it does not fit, V8 compiles the text.

import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

const CHECKSUM_BYTES = 4;

const bytecodeFileOf = (file: string) => `${file}.bytecode`;

export function scriptOf(file: string): Script {
  const source = readFileSync(file);
  const cachedData = bytecodeOf(file, source);
  return new Script(source.toString(), { filename: file, ...(cachedData && { cachedData }) });
}

/** For the build. Stack traces will call the file by `name`, wherever it is installed. */
export function writeBytecode(file: string, name: string): void {
  const source = readFileSync(file);
  // V8 would leave each function until its first call. The flag is put back because bytecode records the flags.
  setFlagsFromString("--no-lazy");
  const script = new Script(source.toString(), { filename: name });
  setFlagsFromString("--lazy");
  const bytecode = script.createCachedData();
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(checksumOf(source, bytecode));
  writeFileSync(bytecodeFileOf(file), Buffer.concat([bytecode, checksum]));
}

function bytecodeOf(file: string, source: Buffer): Buffer | undefined {
  try {
    const stored = readFileSync(bytecodeFileOf(file));
    const bytecode = stored.subarray(0, -CHECKSUM_BYTES);
    const fits = stored.readUInt32LE(bytecode.length) === checksumOf(source, bytecode);
    return fits ? bytecode : undefined;
  } catch {
    // It is missing, unreadable or too short to have a checksum.
    return undefined;
  }
}

/**
 * V8 refuses bytecode that was made under other flags. But it would run bytecode that is damaged, that is for
 * another text of the same length, or that comes from a Node with other patches to the same version of V8.
 */
function checksumOf(source: Buffer, bytecode: Buffer): number {
  const node = [process.version, process.versions.v8, process.platform, process.arch].join();
  return crc32(bytecode, crc32(source, crc32(node)));
}
