// Between bytes and text. A file is UTF-8, unless its byte-order mark says UTF-16. The mark stays in the text.
import { TextDecoder } from "node:util";

const MARK_LENGTH = 2;
const MARKS: Readonly<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };

const encodingOf = (bytes: Buffer): string => MARKS[bytes.toString("hex", 0, MARK_LENGTH)] ?? "utf-8";
const decoderOf = (bytes: Buffer) => new TextDecoder(encodingOf(bytes), { ignoreBOM: true });

export const decode = (bytes: Buffer): string => decoderOf(bytes).decode(bytes);

export async function* decodeStream(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let head: Buffer = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    const bytes = decoder ? chunk : (head = Buffer.concat([head, chunk]));
    if (!decoder && bytes.length < MARK_LENGTH) continue;
    yield (decoder ??= decoderOf(bytes)).decode(bytes, { stream: true });
  }
  yield decoder ? decoder.decode() : decode(head);
}

/** The text in the encoding of `original`. */
export function encodeLike(original: Buffer, text: string): Buffer {
  const encoding = encodingOf(original);
  const bytes = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
