// What happens when a link is opened, or a table is chosen in the lobby.
import { changeLocal } from "../model/edits.js";
import { finalResult, isBlank, isOver, portable, type Sheet } from "../model/sheet.js";
import { readLink } from "../storage/link.js";
import type { Session } from "../storage/session.js";
import type { Saved } from "../storage/store.js";
import { readTableLink, type Invitation, type SeatReply } from "./links.js";
import { liveUrl, lookUp } from "./live/hub.js";
import { absorb, absorbReply, guestCopy, sharingOf } from "./merge/copy.js";
import { same } from "./merge/ledger.js";
import { HOST } from "./merge/tokens.js";
import { announce } from "./news.js";

function copyOf({ store }: Session, room: string): Saved<Sheet> | undefined {
  return store.sheets().find(({ sheet }) => sharingOf(sheet)?.room === room);
}

/** Opens a record, or a sheet that is new to this device, and says where the game that it covers has gone. */
function show(session: Session, { id, sheet }: { id?: string; sheet: Sheet }): void {
  const { store, notify, site } = session;
  if (!session.homeOf(sheet)) return notify("otherGame", sheet.game.title ?? sheet.game.name);
  const before = id === store.open ? undefined : store.sheet;
  if (id === undefined) store.start(changeLocal(sheet, { site }));
  else store.show(id);
  if (before && !isOver(before) && !isBlank(before)) notify("kept");
}

/** A plain copy has no history to merge by. Where the game is here already, that stays in front. */
function openCopy(session: Session, sheet: Sheet): void {
  const held = session.store.sheets().filter((saved) => saved.sheet.id === sheet.id);
  const twin = held.find((saved) => same(portable(saved.sheet), sheet));
  const take = (): void => show(session, { sheet: finalResult(sheet) ? changeLocal(sheet, { visitor: true }) : sheet });
  if (!held[0]) return take();
  show(session, twin ?? held[0]);
  if (!twin) announce(session, { key: "alreadyHere", offer: { key: "openApart", take } });
}

export async function join(session: Session, { ledger, ...address }: Invitation): Promise<void> {
  const copy = copyOf(session, address.room);
  if (copy) {
    // Any guest could write an invitation, so the host takes nothing from one.
    const merges = ledger && sharingOf(copy.sheet)?.me !== HOST;
    if (merges) session.store.replace(copy.id, absorb(copy.sheet, ledger));
    return show(session, copy);
  }
  if (ledger) return show(session, { sheet: guestCopy(address, ledger) });
  const reply = liveUrl ? await lookUp(address) : undefined;
  if (reply?.type === "table") return join(session, { ...address, ledger: reply.ledger });
  const key = reply?.type === "refused" && reply.code !== "not-your-seat" ? reply.code : "notFound";
  announce(session, { key, offer: { key: "retry", take: () => void join(session, address) } });
}

function takeReply(session: Session, { room, guest, ledger }: SeatReply): void {
  const copy = copyOf(session, room);
  if (!copy) return announce(session, { key: "strayReply" });
  const merged = absorbReply(copy.sheet, guest, ledger);
  if (!merged) return session.notify("damagedLink");
  session.store.replace(copy.id, merged.sheet);
  show(session, copy);
  const { seats, local } = merged.sheet;
  const index = seats.findIndex(({ id }) => id === merged.seat);
  if (!merged.adds) announce(session, { key: "nothingNew" });
  else if (!local?.disputed) announce(session, { key: "merged", seat: [seats[index]?.name ?? "", index] });
}

export async function arrive(fragment: string, session: Session): Promise<void> {
  const link = (await readTableLink(fragment)) ?? (await readLink(fragment));
  if (link === undefined) return;
  announce(session, undefined);
  session.store.refresh();
  if (typeof link === "string") session.notify(link === "newer" ? "newer" : "damagedLink");
  else if ("format" in link) openCopy(session, link);
  else if ("guest" in link) takeReply(session, link);
  else await join(session, link);
}
