// The way back from text to bytes, for a file that is rewritten.

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { decode } from "./files.ts";

/** What `decode` gives for bytes that it cannot read, such as the accented letters of Latin-1. */
const UNREAD = /\ufffd+/;

/**
 * Encodes a changed text as the original was encoded, with any byte order mark. Each stretch that could
 * not be read gets its bytes back, so the text must have the same stretches in the same order. There is
 * no result if it does not.
 */
export function encodeLike(original: Buffer, text: string): Buffer | undefined {
  const encoding = getBOMEncoding(original);
  const encode = (piece: string) => {
    const bytes = Buffer.from(piece, encoding?.startsWith("utf-16") ? "utf16le" : "utf8");
    return encoding === "utf-16be" ? bytes.swap16() : bytes;
  };
  const mark = encode(encoding ? "\ufeff" : "");

  const [first = "", ...others] = decode(original).split(UNREAD);
  let at = mark.length + encode(first).length;
  const unread = others.map((piece) => {
    const [from, bytes] = [at, encode(piece)];
    const to = piece === "" ? original.length : original.indexOf(bytes, from + 1);
    at = to + bytes.length;
    return original.subarray(from, to);
  });
  const pieces = text
    .split(UNREAD)
    .flatMap((piece, index) => [encode(piece), ...unread.slice(index, index + 1)]);
  const bytes = Buffer.concat([mark, ...pieces]);
  return decode(bytes) === text ? bytes : undefined;
}
