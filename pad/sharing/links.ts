// The links of a shared table: `#t2.` and packed JSON. An invitation goes from the host to anyone, and a reply from a
// guest back to the host. A link that is too long for a camera is shown as several codes.
import { pack, unpack } from "../storage/link.js";
import type { Fault } from "../storage/read.js";
import { isObject, list, named, optional, parseJson, shape, text } from "../storage/shapes.js";
import type { Disk } from "../storage/store.js";
import type { Sharing } from "./merge/copy.js";
import { fromFormat2 } from "./merge/format2.js";
import { select, type Ledger } from "./merge/ledger.js";
import { FRAME, isLedger, isWhole, NEXT, ownWork, type Address } from "./merge/parts.js";
import { guestProvedBy, isToken, proofOf, roomOf } from "./merge/tokens.js";

const LINK_FORMAT = 2;
/** With its address, a code then has at most about 120 squares a side, which a camera reads off a phone. */
const PIECE_LENGTH = 1200;
const MAX_PIECES = 9;
const PIECES = "tanteo.pieces";

/** Without a ledger, the table is to be fetched from the live server. */
export interface Invitation extends Address {
  readonly ledger?: Ledger | undefined;
  /** How the games before it ended, each under the proof of its invitation, which only its own guests can match. */
  readonly earlier?: Readonly<Record<string, Ledger>>;
}

export interface SeatReply {
  readonly room: string;
  readonly guest: string;
  readonly ledger: Ledger;
}

const fragmentOf = async (content: unknown): Promise<string> => `#t${LINK_FORMAT}.${await pack(content)}`;

export const writeLiveInvitation = ({ invitation }: Sharing): Promise<string> => fragmentOf({ invitation });

export function writeInvitation({ invitation, ledger }: Sharing, before: readonly Sharing[] = []): Promise<string> {
  const ending = (table: Sharing): Ledger => select(table.ledger, (_, part) => part === FRAME || part === NEXT);
  const earlier = Object.fromEntries(before.map((table) => [proofOf(table.invitation ?? ""), ending(table)]));
  return fragmentOf({ invitation, ledger, earlier });
}

export function writeReply({ room, key, me, ledger }: Sharing): Promise<string> {
  return fragmentOf({ room, proof: proofOf(key), ledger: ownWork(ledger, me) });
}

const isEarlier = named((ledger) => isLedger(ledger));
const isInvitation = shape({ invitation: isToken, ledger: optional(isWhole), earlier: optional(isEarlier) });

/** Undefined for a fragment of another kind. */
export async function readTableLink(fragment: string): Promise<Invitation | SeatReply | Fault | undefined> {
  const [, format, data = ""] = /^#t(\d+)\.?([\w-]*)/.exec(fragment) ?? [];
  if (format === undefined) return undefined;
  if (Number(format) > LINK_FORMAT) return "newer";
  const content = await unpack(data);
  if (!isObject(content)) return "damaged";
  const { room, proof, invitation, earlier } = content;
  const guest = isToken(proof) ? guestProvedBy(proof) : undefined;
  const ledger =
    format === "1" && content["ledger"] ? (fromFormat2(content["ledger"], guest) ?? {}) : content["ledger"];
  if (guest) return isToken(room) && isLedger(ledger) ? { room, guest, ledger: ownWork(ledger, guest) } : "damaged";
  const link = { invitation, ledger, earlier } as Omit<Invitation, "room">;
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
