import type { TextDecoder } from "node:util";
import { decode, decoderOf, MARK_LENGTH } from "../compiler/parse/bytes.js";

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
