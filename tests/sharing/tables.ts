// Hosts and guests, as plain sheets.
import { changeSeat, finish } from "../../pad/model/edits.js";
import { absorbReply, guestCopy, host, ownSeat, ownWork, recorded, revise } from "../../pad/sharing/merge/copy.js";
import { setHolder } from "../../pad/sharing/merge/copy.js";
import { areaFrom, sheetOf } from "../pad/sheets.js";

/** The host keeps the first seat. */
export function hosted(names = ["Ana", "Ben", "Cy"], { listed = true, ...table } = {}) {
  const seats = names.map((name) => ({ name, rounds: [] }));
  const sheet = sheetOf("orchard", seats, table);
  return host(sheet, [sheet.seats[0].id], listed);
}

export function invited(hostSheet) {
  const { room, invitation, ledger } = recorded(hostSheet);
  return guestCopy({ room, invitation }, structuredClone(ledger));
}

export const sit = (sheet, seat) => setHolder(sheet, sheet.seats[seat].id, recorded(sheet).me);

export const enter = (sheet, seat, ...cards) => revise(changeSeat(sheet, seat, { rounds: [areaFrom({ cards })] }));

export function replyOf(sheet) {
  const sharing = recorded(sheet);
  return structuredClone({ guest: sharing.me, ledger: ownWork(sharing, ownSeat(sharing)) });
}

export const take = (sheet, ...replies) =>
  replies.reduce((now, { guest, ledger }) => absorbReply(now, guest, ledger).sheet, sheet);

export const cardsOf = ({ rounds }) => rounds[0]?.zones.cards?.map(({ id }) => id).join(" ") ?? "";

export const handsOf = (sheet) => sheet.seats.map(cardsOf);

export function finished(sheet) {
  const seats = sheet.seats.map(({ id, name, team }, i) => ({ id, name, team, total: -i, rank: i + 1 }));
  return revise(finish(sheet, { seats, draw: false }));
}
