// What a table comes to when players do the unexpected. model.test.ts does all of it at random.
import { afterEach, describe, expect, it, vi } from "vitest";
import { addSeat, changeLocal, changeSeat, changeTable } from "../../pad/model/edits.js";
import { removeRound, removeSeat, setInput } from "../../pad/model/edits.js";
import { counted } from "../../pad/model/history.js";
import { finalResult } from "../../pad/model/sheet.js";
import { endingOf, gather, piecesOf, readTableLink } from "../../pad/sharing/links.js";
import { adopt, seatHand, takeOver } from "../../pad/sharing/merge/copy.js";
import { successor } from "../../pad/sharing/merge/ledger.js";
import { roundAfter, TABLE } from "../../pad/sharing/merge/parts.js";
import { proofOf } from "../../pad/sharing/merge/tokens.js";
import { asideOf, disputedSeats, rivalsAt, unseatedOf } from "../../pad/sharing/merge/view.js";
import { pack, unpack } from "../../pad/storage/link.js";
import { fakeDisk } from "../pad/sheets.js";
import { cardsOf, guestOf, hosting, Network, Player } from "./tables.js";

afterEach(() => vi.useRealTimers());

const cardsIn = ({ values }) => cardsOf({ rounds: Object.values(values).filter((value) => value?.zones) });
const rivals = ({ sharing, sheet }, seat) => rivalsAt(sharing.ledger, sheet.seats[seat].id);
const aside = ({ sharing }) => asideOf(sharing.ledger);
const choose = (player, seat, cards) =>
  player.change((now) =>
    adopt(
      now,
      rivals(player, seat).find((one) => cardsIn(one) === cards),
    ),
  );
const seated = async (ana, seat, cards, name?) => (await guestOf(ana)).sit(seat, name).add(seat, cards);

/** Another device, or another tab, with the same storage. */
function copyOf({ disk }) {
  const copy = fakeDisk();
  for (const [key, text] of disk.items) copy.setItem(key, text);
  return new Player(undefined, copy);
}

describe("entries", () => {
  it("add to what the host has entered since, and an old reply hides nothing", async () => {
    const ana = hosting();
    const [ben, cy] = [await seated(ana, 1, "bee"), await seated(ana, 2, "oak")];
    const early = await ben.link();
    ana.add(0, "stone").edit((now) => changeSeat(now, 1, { team: "Red" }));
    await ana.open(ben.add(1, "apple"), cy, early);
    expect([ana.seats, ana.sheet.seats[1].team]).toEqual([["Ana:stone", "Ben:bee apple", "Cy:oak"], "Red"]);
    expect([ana.phone.news.key, ana.sheet.local.disputed]).toEqual(["nothingNew", false]);
  });

  it("from two phones raise no question in different rounds or boxes", async () => {
    const ana = hosting();
    const ben = (await guestOf(ana)).sit(1);
    const give = (player, name, value) => player.edit((now) => setInput(now, { owner: 1, round: 0 }, name, value));
    await give(ana, "bid", 2)
      .add(1, "oak", 1)
      .open(give(ben, "tricks", 1));
    expect([ana.sheet.seats[1].rounds[0].inputs, ana.seats[1]]).toEqual([{ bid: 2, tricks: 1 }, "Ben:|oak"]);
    expect(ana.sheet.local.disputed).toBe(false);
    expect((await ana.open(give(ben, "bid", 3))).sheet.local.disputed).toBe(true);
  });

  it("that disagree raise a question, and the one not chosen stays on both phones", async () => {
    const ana = hosting();
    const ben = await seated(ana, 1, "bee");
    await ana.add(1, "oak").open(ben);
    expect(rivals(ana, 1).map(cardsIn)).toEqual(["bee", "oak"]);
    await ben.open(choose(ana, 1, "oak"));
    for (const player of [ana, ben])
      expect([player.seats[1], aside(player).map(cardsIn)]).toEqual(["Ben:oak", ["bee"]]);
    await ana.open(ben.change((now) => adopt(now, aside(ben)[0])));
    expect([ana.seats[1], aside(ana).map(cardsIn)]).toEqual(["Ben:bee", ["oak"]]);
  });

  it("from an older copy of the same device raise one too, for a seat or for the table", async () => {
    const ana = hosting();
    const ben = await seated(ana, 1, "bee");
    const [oldAna, oldBen] = [copyOf(ana), copyOf(ben)];
    await ana.open(ben.add(1, "oak net"), oldBen.add(1, "wasp"));
    expect(rivals(ana, 1).map(cardsIn)).toEqual(["bee oak net", "bee wasp"]);
    await ben.open(
      ana.edit((now) => changeTable(now, { boxes: ["a"] })),
      oldAna.edit((now) => changeTable(now, { boxes: ["b"] })),
    );
    expect(disputedSeats(ben.sharing.ledger)).toContain(TABLE);
  });

  it("in two tabs at once end in one record", async () => {
    const ana = hosting();
    const tab = new Player(undefined, ana.disk);
    ana.add(0, "oak");
    tab.add(1, "bee");
    ana.store.refresh();
    for (const { seats, store } of [ana, tab])
      expect([seats, store.all.length]).toEqual([["Ana:oak", "Ben:bee", "Cy:"], 1]);
  });

  it("are not taken until the keeper of the ledger has loaded", () => {
    const ana = hosting();
    ana.store.keeper = undefined;
    expect(ana.add(0, "oak").seats[0]).toBe("Ana:");
  });
});

describe("seating", () => {
  it("keeps the name that a guest sat as, when the host has meanwhile given the free seat another", async () => {
    const ana = hosting().finish().rematch();
    const [ben, cy] = [(await guestOf(ana)).sit(1).add(1, "bee"), (await guestOf(ana)).sit(2).add(2, "oak")];
    ana.edit((now) => changeSeat(changeSeat(now, 1, { name: "Cy" }), 2, { name: "Ben" }));
    await ben.open(await ana.open(ben, cy));
    for (const { seats } of [ana, ben]) expect(seats).toEqual(["Ana:", "Ben:bee", "Cy:oak"]);
    ben.edit((now) => changeSeat(now, 1, { name: "" }));
    ana.edit((now) => changeSeat(now, 2, { name: "Cyril" }));
    expect([(await ana.open(ben)).seats, ana.sheet.local.disputed]).toEqual([["Ana:", ":bee", "Cyril:oak"], false]);
  });

  it("lets no later claim take a seat, and no name come to another's cards", async () => {
    const ana = hosting(["Ana", "", ""]).add(1, "stone");
    const [cy, ben] = [await seated(ana, 1, "oak", "Cy"), await seated(ana, 1, "bee", "Ben")];
    await ana.open(ben, cy);
    const [waiting] = unseatedOf(ana.sharing.ledger);
    expect([ana.seats[1], waiting.values.name, ana.sheet.local.disputed]).toEqual(["Ben:stone bee", "Cy", true]);
    await cy.open(ana);
    expect([cy.own, unseatedOf(cy.sharing.ledger).map(cardsIn)]).toEqual([-1, ["stone oak"]]);
    await cy.open(ana.change((now) => seatHand(now, waiting.hand, ana.sheet.seats[2].id)));
    expect([cy.own, cy.seats, ana.sheet.local.disputed]).toEqual([2, ["Ana:", "Ben:stone bee", "Cy:stone oak"], false]);
  });

  it("keeps a removed seat's guest, and Undo seats them again with what they entered meanwhile", async () => {
    const ana = hosting();
    const ben = await seated(ana, 1, "bee");
    await (await ana.open(ben)).edit((now) => removeSeat(now, 1)).open(ben.add(1, "oak"));
    expect([ana.phone.news.key, unseatedOf(ana.sharing.ledger).map(cardsIn)]).toEqual(["unchanged", ["bee oak"]]);
    ana.store.undo();
    expect(ana.seats).toEqual(["Ana:", "Ben:bee oak", "Cy:"]);
  });

  it("lets the host hand a seat on to a player's other phone", async () => {
    const ana = hosting();
    await ana.open(await seated(ana, 1, "bee"));
    const { id } = ana.sheet.seats[1];
    ana.change((now) => takeOver(now, id)).change((now) => seatHand(now, id, null));
    expect((await ana.open(await seated(ana, 1, "oak"))).seats[1]).toBe("Ben:bee oak");
  });
});

it("keeps each entry in its round when the host removes one, and loses none that was in it", async () => {
  const ana = hosting().add(0, "a").add(0, "b", 1);
  const ben = (await seated(ana, 1, "x")).add(1, "y", 1).add(1, "z", 2);
  const before = ben.sheet.table;
  await ben.open(await ana.edit((now) => removeRound(now, 0)).open(ben));
  for (const player of [ana, ben])
    expect([player.seats, aside(player).map(cardsIn)]).toEqual([["Ana:b", "Ben:y|z", "Cy:"], ["x"]]);
  expect([0, 1, 2].map((round) => roundAfter(before, ben.sheet.table, round))).toEqual([0, 0, 1]);
  ana.store.undo();
  expect(ana.seats).toEqual(["Ana:a|b", "Ben:x|y|z", "Cy:"]);
});

it("lets Undo move no entry to another round, once another tab has changed the table", () => {
  const ana = hosting().add(0, "a").add(0, "b", 1);
  ana.edit((now) => removeRound(now, 0)).add(0, "c");
  new Player(undefined, ana.disk).edit((now) => changeTable(now, { boxes: ["more"] }));
  ana.store.refresh();
  const undone = () => (ana.store.undo(), ana.seats[0]);
  expect([undone(), undone()]).toEqual(["Ana:b", "Ana:b"]);
});

describe("a finished game", () => {
  it("is altered by no late entry unasked, nor brought back by Redo on other cards", async () => {
    const ana = hosting();
    const ben = await seated(ana, 1, "bee");
    await (await ana.open(ben)).finish().open(ben.add(1, "oak", 1));
    expect([(await ben.open(ana)).seats[1], rivals(ana, 1).map(cardsIn)]).toEqual(["Ben:bee", ["", "oak"]]);
    expect(finalResult(choose(copyOf(ana), 1, "").sheet)).toEqual(ana.sheet.table.result);
    expect(finalResult(choose(copyOf(ana), 1, "oak").sheet)).toBeUndefined();
    ana.store.undo();
    ana.store.redo();
    expect([ana.seats[1], ana.sheet.table.result]).toEqual(["Ben:bee|oak", undefined]);
  });

  it("loses no seat by Undo in a tab that did not finish it", () => {
    const ana = hosting(["Ana", "Ben"]).edit(addSeat);
    new Player(undefined, ana.disk).finish();
    ana.store.refresh();
    ana.store.undo();
    expect([ana.seats.length, finalResult(ana.sheet).seats.length]).toEqual([3, 3]);
  });

  it("counts for who played, and for a watcher who asks, whatever the host corrects", async () => {
    const ana = hosting();
    const ben = await seated(ana, 1, "bee");
    const dan = await guestOf((await ana.open(ben)).finish());
    const games = ({ sheet }) => counted([sheet]).length;
    expect([ana, await ben.open(ana), dan].map(games)).toEqual([1, 1, 0]);
    dan.store.replace(dan.store.open, changeLocal(dan.sheet, { visitor: false }));
    await dan.open(
      ana
        .edit((now) => changeTable(now, { reopened: true }))
        .add(0, "oak")
        .finish(),
    );
    expect([games(dan), dan.seats[0]]).toEqual([1, "Ana:oak"]);
  });

  const results = ({ store }) =>
    counted(store.sheets().map(({ sheet }) => sheet)).sort((a, b) => a.id.localeCompare(b.id));

  it("catches up from the result of a later one, which tells a newcomer nothing of it", async () => {
    const ana = hosting(["Ana", "Ben"], { listed: false, stake: { amount: 1, unit: "" } });
    const [ben, first] = [new Player(), ana.store.open];
    for (const game of [1, 2, 3]) {
      await ana.open((await ben.open(ana)).sit(1).add(1, "bee"));
      if (game < 3) ana.finish().rematch();
    }
    const last = ana.finish().store.open;
    ana.store.show(first);
    ana
      .edit((now) => changeTable(now, { reopened: true }))
      .add(0, "oak oak")
      .finish()
      .store.show(last);
    expect(results(await ben.open(ana))).toEqual(results(ana));

    // The link's own table is all that can be read in it.
    const { ledger: _, endings, ...address } = await readTableLink(await ana.link());
    expect(Object.keys(address).sort()).toEqual(["invitation", "room"]);
    expect(await Promise.all(endings.map((ending) => unpack(ending)))).toEqual([undefined, undefined]);
    for (const known of Object.values(address)) expect(await endingOf(known, endings)).toBeUndefined();
    expect((await new Player().open(ana)).store.all.length).toBe(1);
  });

  it("shows no removed round, when only its corrected result has come", async () => {
    const ana = hosting(["Ana", "Ben"]).add(0, "a").add(0, "b", 1);
    const ben = await guestOf(ana.finish());
    const first = ben.store.open;
    ana.edit((now) => changeTable(now, { reopened: true })).edit((now) => removeRound(now, 0));
    (await ben.open(ana.finish().rematch())).store.show(first);
    expect([ben.seats[0], finalResult(ben.sheet).seats[0].total]).toEqual(["Ana:b", 1]);
  });

  it("catches up from the day's result at another table, also for a guest who came through the lobby", async () => {
    const stake = { amount: 1, unit: "" };
    const ana = hosting(["Ana", "Ben"], { stake });
    const ben = (await seated(ana, 1, "bee")).change((now) => ({ ...now, invitation: undefined }));
    (await ana.open(ben)).finish().store.start({ ...hosting(["Ana", "Cy"], { stake }).sheet, id: "other" });
    await ben.open(ana.finish());
    expect(results(ben).map(({ seats }) => seats[1].total)).toEqual([1]);
  });

  it("catches up live without being opened, days later and on a server that never had it", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"] });
    const network = new Network();
    const line = network.line();
    const ana = hosting(["Ana", "Ben"], { dial: network.line() });
    const ben = (await guestOf(ana, line)).sit(1).add(1, "bee");
    network.settle();
    network.setOffline(line, true);
    ana.finish();
    vi.setSystemTime(Date.now() + 3 * 24 * 3600_000);
    for (const { store } of [ana, ben])
      store.start({ ...store.sheet, id: "other", changed: Date.now(), table: { boxes: [], rounds: [] }, local: {} });
    network.restart();
    network.settle();
    network.setOffline(line, false);
    network.settle();
    expect([results(ben), ben.store.sheets()[0].sheet.id]).toEqual([[expect.anything()], "other"]);
    expect(results(ben)).toEqual(results(ana));
  });
});

describe("after the server lost more of a guest who is away than the host has", () => {
  /** Cy has two tabs, and alone has seen Ben's last card. The server has started again, and the host is back. */
  async function restarted({ inBothTabs = true } = {}) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"] });
    const network = new Network();
    const ana = hosting(["Ana", "Ben", "Cy", "Dan"], { dial: network.line() });
    const [ben, cy, dan] = await Promise.all([1, 2, 3].map(async (i) => (await guestOf(ana, network.line())).sit(i)));
    const tab = new Player(network.line(), cy.disk);
    function connect(...players) {
      for (const { phone } of [ana, ben, cy, dan, tab]) {
        network.setOffline(phone.dial, !players.some((player) => player.phone === phone));
      }
      network.settle();
    }
    ben.add(1, "bee");
    connect(ana, ben, cy, dan, tab);
    connect(ben, cy, ...(inBothTabs ? [tab] : []));
    ben.add(1, "oak");
    network.settle();
    expect([ana, cy, tab].map(({ seats }) => seats[1] === "Ben:bee oak")).toEqual([false, true, inBothTabs]);
    network.restart();
    connect(ana);
    /** Each tab hears of what the other has stored. */
    function expectSeats(...seats) {
      for (const { store } of [tab, cy, tab]) store.refresh();
      network.settle();
      for (const player of [ana, cy, tab]) expect(player.seats.slice(1)).toEqual(seats);
    }
    return { ana, ben, cy, dan, tab, connect, expectSeats };
  }

  it("every live phone shows what the host has, until the guest is back", async () => {
    const { ana, ben, cy, tab, connect, expectSeats } = await restarted();
    connect(ana, cy, tab);
    expectSeats("Ben:bee", "Cy:", "Dan:");
    connect(ana, ben, cy, tab);
    expectSeats("Ben:bee oak", "Cy:", "Dan:");
  });

  it("a tab that has slept brings none of it back, and loses nothing of its own", async () => {
    const { ana, cy, tab, connect, expectSeats } = await restarted();
    connect(ana, cy);
    tab.add(2, "fig");
    expectSeats("Ben:bee", "Cy:fig", "Dan:");
  });

  it("a tab that connects later adds what has been entered since", async () => {
    const { ana, cy, dan, tab, connect, expectSeats } = await restarted({ inBothTabs: false });
    connect(ana, cy);
    connect(ana, dan);
    dan.add(3, "fig");
    connect(ana, dan);
    connect(ana, tab);
    expectSeats("Ben:bee", "Cy:", "Dan:fig");
  });
});

describe("a link", () => {
  it("from a guest changes only that guest's hand, and cannot grant a seat", async () => {
    const ana = hosting().add(0, "stone");
    const ben = await seated(ana, 1, "bee");
    const { room, key, me, ledger } = (await guestOf(await ana.open(ben))).sharing;
    const [hosts, bens] = ana.sheet.seats.map(({ id }) => id);
    const over = (part, value, by = me) => ({ [part]: [successor(ledger[part] ?? [], by, value)] });
    const forged = {
      ...over(`${hosts}/0`, null),
      ...over(`${ben.sharing.me}/0`, null, ben.sharing.me),
      ...over(`${me}/seat`, { seat: bens, at: 0 }, "host"),
      ...over("table/frame", { ...ledger["table/frame"][0].value, seats: [hosts] }),
    };
    await ana.open(`#t2.${await pack({ room, proof: proofOf(key), ledger: forged })}`);
    expect([ana.phone.news.key, ana.seats]).toEqual(["nothingNew", ["Ana:stone", "Ben:bee", "Cy:"]]);
  });

  it("carries no key, and is damaged when cut short or malformed", async () => {
    const ana = hosting();
    const ben = await seated(ana, 1, "bee");
    const [link, reply] = [await ana.link(), await ben.link()];
    const sent = JSON.stringify(await Promise.all([link, reply].map((one) => unpack(one.split(".")[1]))));
    for (const { sharing } of [ana, ben]) expect(sent).not.toContain(sharing.key);
    const { invitation } = ana.sharing;
    const junk = [
      { table: [] },
      {
        table: [{ by: "host", clock: { "host.a": 1 }, value: 7 }],
        "a/holder": [{ by: "", clock: { a: 1 }, value: {} }],
      },
      7,
    ];
    const packed = await Promise.all(junk.map((ledger) => pack({ invitation, ledger })));
    const links = [link.slice(0, -9), "#t1", ...packed.flatMap((data) => [`#t1.${data}`, `#t2.${data}`])];
    expect(new Set(await Promise.all(links.map(readTableLink)))).toEqual(new Set(["damaged"]));
    expect(await readTableLink("#t99.abc")).toBe("newer");
  });

  it("never ends in a character that chat apps drop, and an old one opens without it", async () => {
    // The last character comes from a checksum, which makes it `_` for whichever of these has the right length.
    const texts = ["z", "z@", "z@@"];
    const packed = await Promise.all(texts.map((text) => pack(text)));
    const risky = packed.findIndex((data) => data.endsWith("_.0"));
    expect(await unpack(packed[risky].slice(0, -3))).toBe(texts[risky]);
  });

  it("that is too long for a camera comes as several codes, in any order and in any tab", async () => {
    const ana = hosting().add(0, Array.from({ length: 200 }, (_, i) => proofOf(`${i}`).slice(0, 9)).join(" "));
    const pieces = piecesOf(await ana.link());
    expect([pieces.length, pieces.every(({ length }) => length < 1220)]).toEqual([3, true]);
    const disk = fakeDisk();
    expect([2, 0, 2].map((i) => gather(pieces[i], disk))).toEqual([
      [1, 3],
      [2, 3],
      [2, 3],
    ]);
    expect((await new Player(undefined, disk).open(pieces[1])).seats).toEqual(ana.seats);
  });
});
