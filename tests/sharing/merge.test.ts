import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addSeat, changeSeat, changeTable, removeSeat } from "../../pad/model/edits.js";
import { counted } from "../../pad/model/history.js";
import { finalResult, portable } from "../../pad/model/sheet.js";
import { readTableLink, writeInvitation, writeReply } from "../../pad/sharing/links.js";
import { absorb, absorbReply, adopt, ownSeat, recorded, revise, sharingOf } from "../../pad/sharing/merge/copy.js";
import { disputedSeats, rivalsAt } from "../../pad/sharing/merge/disputes.js";
import { seatFrom } from "../../pad/sharing/merge/parts.js";
import { pack } from "../../pad/storage/link.js";
import { readSheet } from "../../pad/storage/read.js";
import { cardsOf, enter, finished, handsOf, hosted, invited, replyOf, sit, take } from "./tables.js";

const ledgerOf = (sheet) => recorded(sheet).ledger;
const seatIn = ({ seat, values }) => seatFrom(seat, (part) => values[part]);
const handIn = (draft): string => cardsOf(seatIn(draft));
const rivals = (sheet, id) => rivalsAt(ledgerOf(sheet), id);
const choose = (sheet, id, hand) =>
  adopt(
    sheet,
    rivals(sheet, id).find((draft) => handIn(draft) === hand),
  );

describe("merging", () => {
  it("adds replies to what the host has entered since, and an old one hides nothing", () => {
    let ana = hosted();
    const early = enter(sit(invited(ana), 1), 1, "bee");
    const ben = enter(early, 1, "bee", "apple");
    const cy = enter(sit(invited(ana), 2), 2, "oak");
    ana = revise(changeSeat(enter(ana, 0, "stone"), 1, { team: "Red" }));
    ana = take(ana, replyOf(ben), replyOf(cy), replyOf(early));
    expect(handsOf(ana)).toEqual(["stone", "bee apple", "oak"]);
    expect(ana.seats[1].team).toBe("Red");
    expect(ana.local.disputed).toBe(false);
    expect(handsOf(take(enter(ana, 1, "net"), replyOf(ben)))).toEqual(["stone", "net", "oak"]);
    expect(handsOf(absorb(ben, ledgerOf(early)))).toEqual(["", "bee apple", ""]);
  });

  it("asks about two different edits of a seat, and keeps the one that is not chosen", () => {
    const start = hosted();
    const { id } = start.seats[1];
    const ben = enter(sit(invited(start), 1), 1, "bee");
    expect(take(enter(start, 1, "bee"), replyOf(ben)).local.disputed).toBe(false);

    const asked = take(enter(start, 1, "oak"), replyOf(ben));
    expect(rivals(asked, id).map(handIn).sort()).toEqual(["bee", "oak"]);
    expect(
      rivals(enter(asked, 1, "net"), id)
        .map(handIn)
        .sort(),
    ).toEqual(["bee", "net"]);

    const settled = take(choose(asked, id, "oak"), replyOf(ben));
    expect([handsOf(settled)[1], settled.local.disputed]).toEqual(["oak", false]);
    const { aside } = sharingOf(settled);
    expect(aside.map(handIn)).toEqual(["bee"]);
    const swapped = adopt(settled, aside[0]);
    expect([handsOf(swapped)[1], sharingOf(swapped).aside.map(handIn)]).toEqual(["bee", ["oak"]]);
  });

  it("seats both of two guests who took one seat", () => {
    const start = hosted();
    const guests = ["bee", "oak"].map((card) => enter(sit(invited(start), 1), 1, card));
    const asked = take(start, ...guests.map(replyOf));
    const [stays, moves] = rivals(asked, start.seats[1].id);
    const settled = adopt(adopt(asked, stays), moves, start.seats[2].id);
    expect(handsOf(settled)).toEqual(["", handIn(stays), handIn(moves)]);
    expect(handsOf(settled).sort()).toEqual(["", "bee", "oak"]);
    expect(settled.seats.map(({ name }) => name)).toEqual(["Ana", "Ben", "Cy"]);
    expect(settled.local.disputed).toBe(false);

    const moved = guests.find((guest) => recorded(guest).me === moves.by);
    expect(take(settled, replyOf(moved))).toBe(settled);
    expect(ownSeat(recorded(absorb(moved, ledgerOf(settled))))).toBe(start.seats[2].id);
    const later = take(settled, replyOf(enter(moved, 1, "net")));
    expect(disputedSeats(ledgerOf(later))).toEqual([start.seats[2].id]);
  });

  it("mixes no name of one such guest with the cards of the other", () => {
    const start = hosted(["Ana", ""]);
    const named = revise(changeSeat(sit(invited(start), 1), 1, { name: "Ben" }));
    const asked = take(start, replyOf(named), replyOf(enter(sit(invited(start), 1), 1, "oak")));
    const { id } = start.seats[1];
    const drafts = rivals(asked, id).map((draft) => `${seatIn(draft).name}:${handIn(draft)}`);
    expect(drafts.sort()).toEqual([":oak", "Ben:"]);
  });

  it("asks when an edit goes on from an older copy of the same device", () => {
    const start = hosted();
    const backup = enter(sit(invited(start), 1), 1, "bee");
    const later = enter(enter(backup, 1, "oak"), 1, "net");
    const asked = take(start, replyOf(later), replyOf(enter(backup, 1, "wasp")));
    expect(rivals(asked, start.seats[1].id).map(handIn).sort()).toEqual(["net", "wasp"]);
  });

  it("brings back a removed seat whose player had entered it", () => {
    const start = hosted();
    const asked = take(revise(removeSeat(start, 1)), replyOf(enter(sit(invited(start), 1), 1, "bee")));
    expect([asked.seats.length, asked.local.disputed]).toEqual([2, true]);
    const back = choose(asked, start.seats[1].id, "bee");
    expect(back.seats.map((seat) => `${seat.name} ${cardsOf(seat)}`)).toEqual(["Ana ", "Cy ", "Ben bee"]);
  });

  it("lets no late entry alter a finished game unasked", () => {
    const start = hosted();
    const ben = enter(sit(invited(start), 1), 1, "bee");
    const over = finished(take(start, replyOf(ben)));
    const late = enter(ben, 1, "oak");
    const asked = take(over, replyOf(late));
    expect([handsOf(asked)[1], asked.local.disputed]).toEqual(["bee", true]);
    expect(handsOf(absorb(late, ledgerOf(over)))[1]).toBe("bee");
    expect(finalResult(choose(asked, start.seats[1].id, "bee"))).toEqual(over.table.result);
    expect(finalResult(choose(asked, start.seats[1].id, "oak"))).toBeUndefined();
  });

  it("counts a game once for each who played, and not for those who watched", () => {
    const start = hosted();
    const ben = sit(invited(start), 1);
    const over = finished(take(start, replyOf(ben)));
    const told = absorb(absorb(ben, ledgerOf(over)), ledgerOf(over));
    expect([[over], [told], [told, over], [invited(over)]].map((sheets) => counted(sheets).length)).toEqual([
      1, 1, 1, 0,
    ]);
  });
});

describe("a guest's reply", () => {
  const start = enter(hosted(), 0, "stone");
  const ben = enter(sit(invited(start), 1), 1, "bee");
  const ana = take(start, replyOf(ben));

  it.each([0, 1])("cannot replace what the holder of seat %i entered, even having seen it", (seat) => {
    const asked = take(ana, replyOf(enter(sit(invited(ana), seat), seat, "wasp")));
    expect(rivals(asked, ana.seats[seat].id).map(handIn).sort()).toEqual([handsOf(ana)[seat], "wasp"]);
  });

  it("is refused if it speaks for another, or for more than one seat", () => {
    const { guest, ledger } = replyOf(ben);
    const cy = replyOf(sit(invited(ana), 2));
    const [version] = Object.values(ledger)[0];
    const table = [{ ...version, value: ledgerOf(ana).table[0].value }];
    expect(absorbReply(ana, cy.guest, ledger)).toBeUndefined();
    expect(absorbReply(ana, guest, { ...ledger, [`${ana.seats[2].id}/name`]: [version] })).toBeUndefined();
    expect(absorbReply(ana, guest, { table })).toBeUndefined();
  });

  it("carries no key, and an invitation none but its own", async () => {
    const sharing = recorded(ben);
    const reply = await readTableLink(`${await writeReply(sharing, ownSeat(sharing))}).`);
    expect(reply).toEqual({ room: sharing.room, ...replyOf(ben) });
    const { room, invitation, ledger } = recorded(ana);
    expect(await readTableLink(await writeInvitation(recorded(ana), false))).toEqual({ room, invitation, ledger });
  });

  it("is damaged when cut short or malformed", async () => {
    const link = await writeInvitation(recorded(ana), false);
    const { invitation } = recorded(ana);
    const links = [link.slice(0, -9), "#t1", `#t1.${await pack({ invitation, ledger: { table: [] } })}`, "#t99.abc"];
    expect(await Promise.all(links.map(readTableLink))).toEqual(["damaged", "damaged", "damaged", "newer"]);
  });
});

it("gives the same table for any order and repetition of merges, and loses no edit unseen", () => {
  const step = fc.tuple(
    fc.constantFrom("enter", "enter", "enter", "name", "send", "send", "fetch", "settle", "table"),
    fc.nat(3),
    fc.nat(99),
  );
  const shuffles = fc.array(fc.array(fc.nat(999), { minLength: 6, maxLength: 16 }), { minLength: 2, maxLength: 2 });
  let disputes = 0;

  const property = fc.property(fc.array(step, { minLength: 8, maxLength: 24 }), shuffles, (steps, orders) => {
    const start = hosted();
    // The last two guests take one seat.
    const devices = [start, ...[1, 2, 2].map((seat) => sit(invited(start), seat))];
    const seatOf = (sheet) => sheet.seats.findIndex(({ id }) => id === ownSeat(recorded(sheet)));
    const replies = devices.slice(1).map(replyOf);
    const tables = [ledgerOf(start)];
    for (const [i, [action, who, n]] of steps.entries()) {
      const sheet = devices[who];
      const seat = who === 0 ? n % sheet.seats.length : seatOf(sheet);
      const [disputed] = disputedSeats(ledgerOf(devices[0]));
      if (action === "enter" && seat >= 0) devices[who] = enter(sheet, seat, `card${i}`);
      if (action === "name" && seat >= 0) devices[who] = revise(changeSeat(sheet, seat, { name: `name${n % 3}` }));
      if (action === "send") devices[0] = take(devices[0], replies[n % replies.length]);
      if (action === "fetch" && who > 0) devices[who] = absorb(sheet, tables[n % tables.length]);
      if (action === "settle" && disputed) devices[0] = adopt(devices[0], rivals(devices[0], disputed)[n % 2]);
      if (action === "table") {
        const now = devices[0];
        const changes = [addSeat(now), changeTable(now, { boxes: [`box${n}`] }), finished(now)];
        devices[0] = revise(n % 4 === 3 && now.seats.length > 2 ? removeSeat(now, 1) : changes[n % 3]);
      }
      tables.push(ledgerOf(devices[0]));
      if (who > 0 && seatOf(devices[who]) >= 0) replies.push(replyOf(devices[who]));
    }

    // Every message at least once, and some of them again.
    const dealt = (all, order) => [
      ...order.map((n) => all[n % all.length]),
      ...(order[0] % 2 ? all : all.toReversed()),
    ];
    const view = (sheet) => ({
      ...portable(sheet),
      changed: 0,
      questions: disputedSeats(ledgerOf(sheet)).map((seat) => rivals(sheet, seat).map(handIn).sort()),
    });
    const [ana, again] = orders.map((order) => take(devices[0], ...dealt(replies, order)));
    expect(view(again)).toEqual(view(ana));
    expect(readSheet(JSON.parse(JSON.stringify(ana)))).toBeTypeOf("object");
    const [ben, twice] = orders.map((order) => dealt([...tables, ledgerOf(ana)], order).reduce(absorb, devices[1]));
    expect(view(twice)).toEqual(view(ben));
    expect(ledgerOf(twice)).toEqual(ledgerOf(ben));
    if (ana.local.disputed) disputes++;
    else expect(ben.seats).toEqual(ana.seats);

    // A guest's last hand is at the table or in the question, unless it had reached the host before.
    const reached = JSON.stringify(tables);
    for (const guest of devices.slice(1)) {
      const hand = handsOf(guest)[seatOf(guest)];
      if (hand && !reached.includes(`"${hand}"`)) expect(JSON.stringify(ledgerOf(ana))).toContain(`"${hand}"`);
    }
  });
  fc.assert(property, { seed: 15, numRuns: 100, endOnFailure: true });
  expect(disputes).toBeGreaterThan(20);
});
