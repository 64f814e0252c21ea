// Between bytes and text. A file is UTF-8, unless its byte-order mark says UTF-16. The mark stays in the text.

export const MARK_LENGTH = 2;
const MARKS: Readonly<Record<string, string>> = { "255,254": "utf-16le", "254,255": "utf-16be" };

const encodingOf = (bytes: Uint8Array): string => MARKS[bytes.subarray(0, MARK_LENGTH).join()] ?? "utf-8";

export const decoderOf = (bytes: Uint8Array): InstanceType<typeof TextDecoder> =>
  new TextDecoder(encodingOf(bytes), { ignoreBOM: true });

export const decode = (bytes: Uint8Array): string => decoderOf(bytes).decode(bytes);

/** The text in the encoding of `original`. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = encodingOf(original);
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  const units = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) units.setUint16(2 * i, text.charCodeAt(i), encoding === "utf-16le");
  return new Uint8Array(units.buffer);
}
