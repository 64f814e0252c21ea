// Each device has a secret key for each table. All else is a hash of it, so a server that has just started can check
// who is who with nothing stored, and no token leads back to a stronger one.
import { sha256 } from "@noble/hashes/sha2.js";

/** The author of all that the host writes. */
export const HOST = "host";

/** Of six bits each. */
const TOKEN_LENGTH = 22;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const spell = (bytes: Uint8Array): string => Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join("");

export const randomText = (length: number): string => spell(crypto.getRandomValues(new Uint8Array(length)));

export const newKey = (): string => randomText(TOKEN_LENGTH);

export const isToken = (value: unknown): value is string =>
  typeof value === "string" && value.length === TOKEN_LENGTH && /^[\w-]+$/.test(value);

/** Browsers withhold their own SHA-256 from a page served over plain HTTP. */
export const hash = (purpose: string, token: string): Uint8Array =>
  sha256(new TextEncoder().encode(`${purpose} ${token}`));

const derive = (purpose: string, token: string): string => spell(hash(purpose, token)).slice(0, TOKEN_LENGTH);

/** The secret that lets a guest in, from the host's key. */
export const invitationOf = (key: string): string => derive("invitation", key);

/** A table's public name, which opens only a listed table. */
export const roomOf = (invitation: string): string => derive("room", invitation);

/** What a guest's reply link carries in place of the key, so that it cannot be used to sit at a live table. */
export const proofOf = (key: string): string => derive("proof", key);

export const guestProvedBy = (proof: string): string => derive("guest", proof);

/** A guest's public name as an author and as the holder of a seat. */
export const guestOf = (key: string): string => guestProvedBy(proofOf(key));
