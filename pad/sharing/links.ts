// The links of a shared table: `#t2.` and packed JSON. An invitation goes from the host to anyone, and a reply from a
// guest back to the host.
import { pack, unpack } from "../storage/link.js";
import type { Fault } from "../storage/read.js";
import { optional, shape } from "../storage/shapes.js";
import { ownWork, type Address, type Sharing } from "./merge/copy.js";
import type { Ledger } from "./merge/ledger.js";
import { isLedger, isWhole } from "./merge/parts.js";
import { guestProvedBy, isToken, proofOf, roomOf } from "./merge/tokens.js";

/** 2 came with sheets of format 3. Both are read alike. */
const LINK_FORMAT = 2;

/** Without a ledger, the table is to be fetched from the live server. */
export interface Invitation extends Address {
  readonly ledger?: Ledger | undefined;
}

export interface SeatReply {
  readonly room: string;
  readonly guest: string;
  readonly ledger: Ledger;
}

const fragmentOf = async (content: unknown): Promise<string> => `#t${LINK_FORMAT}.${await pack(content)}`;

export function writeInvitation({ invitation, ledger }: Sharing, live: boolean): Promise<string> {
  return fragmentOf(live ? { invitation } : { invitation, ledger });
}

export function writeReply(sharing: Sharing, seat: string): Promise<string> {
  return fragmentOf({ room: sharing.room, proof: proofOf(sharing.key), ledger: ownWork(sharing, seat) });
}

const isInvitation = shape({ invitation: isToken, ledger: optional(isWhole) });
const isReply = shape({ room: isToken, proof: isToken, ledger: isLedger });

/** Undefined for a fragment of another kind. */
export async function readTableLink(fragment: string): Promise<Invitation | SeatReply | Fault | undefined> {
  const [, format, data = ""] = /^#t(\d+)\.?([\w-]*)/.exec(fragment) ?? [];
  if (format === undefined) return undefined;
  if (Number(format) > LINK_FORMAT) return "newer";
  const content = await unpack(data);
  if (isReply(content)) {
    const { room, proof, ledger } = content as { room: string; proof: string; ledger: Ledger };
    return { room, guest: guestProvedBy(proof), ledger };
  }
  if (!isInvitation(content)) return "damaged";
  const { invitation, ledger } = content as { invitation: string; ledger?: Ledger };
  return { room: roomOf(invitation), invitation, ledger };
}
