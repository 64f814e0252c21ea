// The links of a shared table: `#t2.` and packed JSON. An invitation goes from the host to anyone, and a reply from a
// guest back to the host. A link that is too long for a camera is shown as several codes.
import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce, type Cipher } from "@noble/ciphers/utils.js";
import { pack, unpack } from "../storage/link.js";
import type { Fault } from "../storage/read.js";
import { isObject, list, optional, parseJson, shape, text } from "../storage/shapes.js";
import type { Disk } from "../storage/store.js";
import type { Sharing } from "./merge/copy.js";
import { fromFormat2 } from "./merge/format2.js";
import { versionsOf, type Ledger } from "./merge/ledger.js";
import { FRAME, isLedger, isWhole, ownWork, type Address } from "./merge/parts.js";
import { guestProvedBy, hash, isToken, proofOf, roomOf } from "./merge/tokens.js";

const LINK_FORMAT = 2;
/** With its address, a code then has at most about 120 squares a side, which a camera reads off a phone. */
const PIECE_LENGTH = 1200;
const MAX_PIECES = 9;
/** How many other games a link may tell of. */
const MAX_ENDINGS = 8;
const PIECES = "tanteo.pieces";

/** Without a ledger, the table is to be fetched from the live server. */
export interface Invitation extends Address {
  readonly ledger?: Ledger | undefined;
  /** How other games ended, each sealed so that only those who have its table can read it. */
  readonly endings?: readonly string[] | undefined;
}

export interface SeatReply {
  readonly room: string;
  readonly guest: string;
  readonly ledger: Ledger;
}

const fragmentOf = async (content: unknown): Promise<string> => `#t${LINK_FORMAT}.${await pack(content)}`;

export const writeLiveInvitation = ({ invitation }: Sharing): Promise<string> => fragmentOf({ invitation });

const sealOf = (room: string): Cipher => managedNonce(chacha20poly1305)(hash("ending", room));

export async function writeInvitation({ invitation, ledger }: Sharing, others: readonly Sharing[]): Promise<string> {
  const seal = (other: Sharing): Promise<string> =>
    pack({ [FRAME]: versionsOf(other.ledger, FRAME) }, (bytes) => sealOf(other.room).encrypt(bytes));
  return fragmentOf({ invitation, ledger, endings: await Promise.all(others.slice(0, MAX_ENDINGS).map(seal)) });
}

/** The one that was sealed for this room, if any. */
export async function endingOf(room: string, endings: readonly string[]): Promise<Ledger | undefined> {
  const opened = await Promise.all(endings.map((ending) => unpack(ending, (bytes) => sealOf(room).decrypt(bytes))));
  return opened.find((ledger) => isLedger(ledger));
}

export function writeReply({ room, key, me, ledger }: Sharing): Promise<string> {
  return fragmentOf({ room, proof: proofOf(key), ledger: ownWork(ledger, me) });
}

const isInvitation = shape({
  invitation: isToken,
  ledger: optional(isWhole),
  endings: optional(list(text, MAX_ENDINGS)),
});

/** Undefined for a fragment of another kind. */
export async function readTableLink(fragment: string): Promise<Invitation | SeatReply | Fault | undefined> {
  const [, format, data = ""] = /^#t(\d+)\.?([\w-]*)/.exec(fragment) ?? [];
  if (format === undefined) return undefined;
  if (Number(format) > LINK_FORMAT) return "newer";
  const content = await unpack(data);
  if (!isObject(content)) return "damaged";
  const { room, proof, invitation, endings } = content;
  const guest = isToken(proof) ? guestProvedBy(proof) : undefined;
  const ledger =
    format === "1" && content["ledger"] ? (fromFormat2(content["ledger"], guest) ?? {}) : content["ledger"];
  if (guest) return isToken(room) && isLedger(ledger) ? { room, guest, ledger: ownWork(ledger, guest) } : "damaged";
  const link = { invitation, ledger, endings } as Omit<Invitation, "room">;
  return isInvitation(link) ? { ...link, room: roomOf(link.invitation ?? "") } : "damaged";
}

/** The fragment of each code: `#p<index><count><name>.<text>`. None if it would take too many. */
export function piecesOf(fragment: string): string[] {
  const count = Math.ceil(fragment.length / PIECE_LENGTH);
  if (count === 1) return [fragment];
  const texts = fragment.slice(1).match(new RegExp(`.{1,${Math.ceil(fragment.length / count)}}`, "g")) ?? [];
  return count > MAX_PIECES ? [] : texts.map((piece, i) => `#p${i}${count}${proofOf(fragment).slice(0, 6)}.${piece}`);
}

/** The whole fragment, or how many of its pieces have come. A camera opens each in a new tab, so they wait on the disk. */
export function gather(fragment: string, disk: Disk | undefined): string | [got: number, count: number] {
  const [, index, name = "", piece = ""] = /^#p(\d)(\d[\w-]{6})\.(.*)/.exec(fragment) ?? [];
  if (index === undefined) return fragment;
  const kept = parseJson(disk?.getItem(PIECES) ?? "");
  const known = isObject(kept) && list(text)(kept[name]) ? (kept[name] as string[]) : [];
  const pieces = Array.from({ length: Number(name[0]) }, (_, i) => (i === Number(index) ? piece : (known[i] ?? "")));
  try {
    disk?.setItem(PIECES, JSON.stringify({ [name]: pieces }));
  } catch {
    // The disk is full. The count then stands still, and the link itself still opens.
  }
  return pieces.includes("") ? [pieces.filter(Boolean).length, pieces.length] : `#${pieces.join("")}`;
}
