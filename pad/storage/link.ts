// A link holds a whole sheet in its fragment, which browsers send to no server: `#<format>.<base64url of zlib of JSON>`.
import { FORMAT, portable, type Sheet } from "../model/sheet.js";
import { readSheet, type Fault } from "./read.js";
import { parseJson } from "./shapes.js";

const MAX_BYTES = 2 ** 20;

/** Encrypts, or decrypts and throws if it cannot. */
type Cipher = (bytes: Uint8Array) => Uint8Array;
const plain: Cipher = (bytes) => bytes;

/** JSON as base64url of zlib. */
export async function pack(value: unknown, encrypt = plain): Promise<string> {
  const packed = new Blob([JSON.stringify(value)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = encrypt(new Uint8Array(await new Response(packed).arrayBuffer()));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  // Some chat apps leave a last `_` or `-` out of the link. Readers ignore what follows the data.
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "").replace(/[-_]$/, "$&.0");
}

function limitBytes(): TransformStream<Uint8Array, Uint8Array> {
  let seen = 0;
  return new TransformStream({
    transform(chunk, output) {
      seen += chunk.length;
      if (seen > MAX_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
}

async function inflate(data: string, decrypt: Cipher): Promise<unknown> {
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    // zlib's checksum catches a link that was cut short or mistyped.
    const json = new Blob([decrypt(bytes).slice()])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(limitBytes());
    return parseJson(await new Response(json).text());
  } catch {
    return undefined;
  }
}

/** Undefined if it is damaged or too large. A link of release 0.2.0 may have lost its last character on the way. */
export async function unpack(text: string, decrypt = plain): Promise<unknown> {
  // What follows the data is ignored: chat apps take a sentence's last full stop or bracket into the link.
  const data = text.replace(/[^\w-].*/s, "");
  return (await inflate(data, decrypt)) ?? (await inflate(`${data}_`, decrypt)) ?? inflate(`${data}-`, decrypt);
}

export async function writeLink(sheet: Sheet): Promise<string> {
  return `#${FORMAT}.${await pack(portable(sheet))}`;
}

/** Undefined for a fragment that is no such link, as `#top` is not. */
export async function readLink(fragment: string): Promise<Sheet | Fault | undefined> {
  const [, format, data = ""] = /^#(\d+)\.(.*)/.exec(fragment) ?? [];
  if (format === undefined) return undefined;
  const sheet = Number(format) > FORMAT ? "newer" : readSheet(await unpack(data));
  return typeof sheet === "string" ? sheet : portable(sheet);
}
