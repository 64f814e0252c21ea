// The fixtures were written by the code of release 0.2.0, by link and through its live server, with the totals that it
// showed. They must open in every later release, so never change them.
import * as realms from "tanteo/games/fantasy-realms";
import * as skyjo from "tanteo/games/skyjo";
import { afterEach, describe, expect, it, vi } from "vitest";
import { changeTable } from "../../pad/model/edits.js";
import { counted } from "../../pad/model/history.js";
import { totalOf } from "../../pad/model/scores.js";
import { finalResult, portable } from "../../pad/model/sheet.js";
import { adopt, seatHand } from "../../pad/sharing/merge/copy.js";
import { asideOf, disputedSeats, rivalsAt, unseatedOf } from "../../pad/sharing/merge/view.js";
import { accountsOf } from "../../pad/sharing/pot.js";
import { readSheet } from "../../pad/storage/read.js";
import { dealOf, fakeDisk } from "../pad/sheets.js";
import { projectPath, readText } from "../support/paths.js";
import { Network, Player } from "./tables.js";

const fixture = (path) => JSON.parse(readText(projectPath(`tests/${path}.json`)));
const tables = fixture("sharing/fixtures/format2-tables");
afterEach(() => vi.useRealTimers());

function restored(storage, dial?) {
  const disk = fakeDisk();
  for (const [key, text] of Object.entries(storage)) disk.setItem(key, text);
  return new Player(dial, disk);
}
const phones = (name, line = () => undefined) =>
  Object.fromEntries(Object.entries(tables[name].phones).map(([who, { storage }]) => [who, restored(storage, line())]));

function totals({ sheet }) {
  const { scores } = dealOf(sheet.game.name === "skyjo" ? skyjo : realms, sheet);
  return sheet.seats.map((_, seat) => totalOf(scores, seat));
}
const balances = ({ sheet }) => accountsOf(counted([sheet]))[0].players.map(({ balance }) => balance);
const cardsIn = ({ values }) => values[0].zones.cards.map(({ id }) => id).join(" ");

const saved = Object.entries(tables).flatMap(([name, table]) => Object.keys(table.phones).map((who) => [name, who]));

// Where the host had yet to choose, the sheet showed one of two versions. Those tables have their own tests.
it.each(saved.filter((which) => !/^(disputed|oneSeat),ana/.test(which.join())))(
  "opens %s on %s's phone",
  (name, who) => {
    const { storage, totals: shown } = tables[name].phones[who];
    const old = readSheet(JSON.parse(Object.values(storage)[0]));
    const player = restored(storage);
    for (const opened of [player, new Player(undefined, player.disk)]) {
      expect(opened.sharing).toBeDefined();
      expect(portable(opened.sheet)).toEqual(portable(old));
      expect([totals(opened), opened.sheet.local.only]).toEqual([shown, old.local.only]);
      expect(disputedSeats(opened.sharing.ledger).length).toBe(name === "late" ? 1 : 0);
    }
  },
);

describe("goes on", () => {
  it("by link, with old replies and invitations, and edits that were never sent", async () => {
    const { ana, ben, cy } = phones("playing");
    const { links } = tables.playing;
    await ana.open(links.ben);
    expect(ana.phone.news.key).toBe("nothingNew");
    await ana.open(links.cy, ben, links.ben);
    expect([totals(ana), ana.sheet.local.disputed]).toEqual([[74, 48, 9], false]);

    const dan = await new Player().open(links.invitation);
    expect(dan.seats).toEqual(["Ana:king knights", "Ben:", "Cy:"]);
    await ana.open(cy.add(2, "princess"));
    ana.finish();
    for (const guest of [ben, cy, dan]) expect(totals(await guest.open(ana, links.invitation))).toEqual([74, 48, 41]);
  });

  it("from a table that a browser saved", async () => {
    const { invitation, invited, reply, replied, record, guest } = fixture("pad/fixtures/format2-table");
    const key = `tanteo.sheet.${record}`;
    const ana = restored({ [key]: fixture("pad/fixtures/format2-storage")[key] });
    expect(totals(await new Player().open(invitation))).toEqual(invited);
    expect(totals(await ana.open(reply))).toEqual(replied);
    expect(totals(await ana.open(restored(guest).add(1, "dragon")))).toEqual([33, 48, 0]);
  });

  it("after the finish, which a late entry does not alter unasked", async () => {
    const { ana, ben, cy } = phones("finished");
    const { result, late } = tables.finished.links;
    expect(totals(await new Player().open(result))).toEqual([74, 48, 9]);
    expect(totals(await new Player().open(tables.late.links.result))).toEqual([74, 48, 9]);
    for (const player of [await ana.open(late), ben, await cy.open(result)]) {
      expect([totals(player), balances(player)]).toEqual([
        [74, 48, 9],
        [10, -5, -5],
      ]);
    }
    for (const host of [ana, phones("late").ana]) {
      const { id } = host.sheet.seats[2];
      const rivals = rivalsAt(host.sharing.ledger, id);
      expect(rivals.map(cardsIn)).toEqual(["unicorn", "unicorn princess"]);
      host.change((now) => adopt(now, rivals[1]));
      expect([totals(host), finalResult(host.sheet)]).toEqual([[74, 48, 41], undefined]);
    }
    expect(totals(await ben.open(ana.finish(), result))).toEqual([74, 48, 41]);
  });

  it("with a question that was open, and a version that was set aside", async () => {
    const { ana } = phones("disputed");
    expect(rivalsAt(ana.sharing.ledger, ana.sheet.seats[1].id).map(cardsIn)).toEqual(["hydra swamp", "hydra forest"]);
    const settled = await phones("settled").ana.open(tables.settled.links.ben);
    const aside = asideOf(settled.sharing.ledger);
    expect([totals(settled), aside.map(cardsIn)]).toEqual([[0, 31], ["hydra swamp"]]);
    expect(totals(settled.change((now) => adopt(now, aside[0])))).toEqual([0, 58]);
  });

  it("with two guests in one seat, or one whom the host had moved", async () => {
    const { ana } = phones("oneSeat");
    const [waiting] = unseatedOf(ana.sharing.ledger);
    ana.change((now) => seatHand(now, waiting.hand, ana.sheet.seats[2].id));
    expect(ana.seats.toSorted()).toEqual(["Ana:", "Ben:hydra swamp", "Cy:unicorn"]);

    const moved = phones("reseated");
    await moved.ana.open(moved.cy, moved.ben);
    expect((await moved.cy.open(moved.ana)).own).toBe(2);
    await moved.ana.open(moved.cy.add(2, "princess"));
    expect([totals(moved.ana), moved.ana.sheet.local.disputed]).toEqual([[0, 58, 41], false]);
  });

  it("live, where a guest who missed the finish catches up", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
    const network = new Network();
    const { ana, ben, cy } = phones("liveFinished", () => network.line());
    network.settle();
    for (const player of [ana, ben, cy]) expect(balances(player)).toEqual([4, -2, -2]);
    ana.edit((now) => changeTable(now, { reopened: true }));
    network.settle();
    ben.add(1, "plus_3", 1);
    network.settle();
    for (const player of [ana, ben, cy]) expect([totals(player), player.status]).toEqual([[5, 21, 12], "live"]);

    const dan = new Player(network.line());
    const opening = dan.open(tables.live.links.invitation);
    while (!dan.sheet) await new Promise((resolve) => setImmediate(resolve, network.tick()));
    expect(totals(await opening)).toEqual([5, 21, 12]);
  });
});
