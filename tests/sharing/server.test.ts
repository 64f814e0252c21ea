// The live server, spoken to directly and through the page's own client.
import { once } from "node:events";
import { get } from "node:http";
import { hostname } from "node:os";
import { afterEach, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import { changeSeat, changeTable } from "../../pad/model/edits.js";
import { gateOf } from "../../pad/server/addresses.js";
import { serveSite } from "../../pad/server/server.js";
import { dialer } from "../../pad/sharing/live/socket.js";
import { LiveTable } from "../../pad/sharing/live/table.js";
import { ownSeat, recorded, revise, setHolder, sharingOf } from "../../pad/sharing/merge/copy.js";
import { successor } from "../../pad/sharing/merge/ledger.js";
import { newKey } from "../../pad/sharing/merge/tokens.js";
import { Store } from "../../pad/storage/store.js";
import { areaFrom, fakeDisk } from "../pad/sheets.js";
import { enter, finished, handsOf, hosted, invited, replyOf, sit } from "./tables.js";

const SITE = { version: "1", files: [{ path: "index.html", text: '<html lang="en">' }] };
const closers = [];
afterEach(() => closers.splice(0).forEach((close) => close()));

async function serve(options = {}) {
  const server = await serveSite(SITE, { port: 0, host: "127.0.0.1", ...options });
  closers.push(server.close);
  return server;
}

const until = (value) => expect.poll(value, { interval: 10, timeout: 15_000 });

/** A raw connection. `next` gives its replies in turn. */
async function connect({ localUrl }, greeting, headers = {}, path = "tables") {
  const socket = new WebSocket(localUrl + path, { headers: { origin: new URL(localUrl).origin, ...headers } });
  const heard = [];
  socket.on("message", (data: Buffer) => heard.push(JSON.parse(String(data))));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  const send = (request) => socket.send(typeof request === "string" ? request : JSON.stringify(request));
  if (greeting) send(greeting);
  const next = async () => (await until(() => heard.length).toBeGreaterThan(0), heard.shift());
  return { socket, heard, closed, send, next };
}

function greetingOf(sheet) {
  const { me, key, room, invitation, listed, ledger } = recorded(sheet);
  return me === "host" ? { type: "host", key, listed, ledger } : { type: "join", key, room, invitation };
}

async function seated(server, sheet) {
  const device = await connect(server, greetingOf(sheet));
  expect(await device.next()).toMatchObject({ type: "table" });
  return device;
}

const change = (sheet) => ({ type: "change", ledger: replyOf(sheet).ledger });
const refused = (code) => ({ type: "refused", code, message: expect.any(String) });
const firstReply = async (server, greeting) => (await connect(server, greeting)).next();

describe("who may do what", () => {
  it("lets a guest change only their own seat", async () => {
    const server = await serve();
    const ana = hosted();
    const ben = enter(sit(invited(ana), 1), 1, "bee");
    const cy = sit(invited(ana), 2);
    const [host, ...guests] = [await seated(server, ana), await seated(server, ben), await seated(server, cy)];
    guests[0].send(change(ben));
    await Promise.all([host, ...guests].map(({ next }) => next()));

    const { me, ledger } = recorded(cy);
    const write = (part, value, by = me) => ({ [part]: [successor(ledger[part] ?? [], by, value)] });
    const [hosts, bens, free] = ana.seats.map(({ id }) => id);
    const attempts = [
      write(`${hosts}/name`, "Mine"),
      write(`${bens}/hand`, null),
      write(`${bens}/holder`, me),
      write(`${bens}/name`, "Mine", recorded(ben).me),
      write(`${free}/name`, "Without sitting down"),
      write(`${free}/holder`, "host"),
      write(`${free}/holder`, me, "host"),
      write("elsewhere/holder", me),
      write("table", ledger.table[0].value),
      { ...write(`${free}/holder`, me), ...write(`${bens}/name`, "Mine") },
    ];
    for (const attempt of attempts) {
      guests[1].send({ type: "change", ledger: attempt });
      expect(await guests[1].next()).toEqual(refused("not-your-seat"));
    }
    guests[0].send({ type: "change", ledger: write(`${free}/holder`, recorded(ben).me, recorded(ben).me) });
    expect(await guests[0].next()).toEqual(refused("not-your-seat"));
    guests[1].send(change(cy));
    expect(await host.next()).toEqual(change(cy));
  });

  it("shows an unlisted table only to the invited, and no token in the lobby", async () => {
    const server = await serve();
    const [hidden, first, second] = [hosted(["Eve", "Flo"], { listed: false }), hosted(), hosted(["Dan", "Eli"])];
    const host = await seated(server, hidden);
    await seated(server, first);
    const lobby = await connect(server, { type: "lobby" });
    const { room, invitation } = recorded(first);
    const listing = { room, game: "orchard", names: ["Ana", "Ben", "Cy"], free: 2 };
    expect(await lobby.next()).toEqual({ type: "lobby", tables: [listing] });
    const closing = await seated(server, second);
    expect((await lobby.next()).tables.map(({ names }) => names[0])).toEqual(["Ana", "Dan"]);
    closing.send({ type: "change", ledger: recorded(changeTable(second, { closed: true })).ledger });
    expect((await lobby.next()).tables).toEqual([listing]);

    const join = { type: "join", key: newKey(), room: recorded(hidden).room };
    const outsider = await connect(server, { ...join, invitation });
    expect(await outsider.next()).toEqual({ type: "absent" });
    expect(await firstReply(server, join)).toEqual({ type: "absent" });
    expect(await firstReply(server, { ...join, room: newKey() })).toEqual({ type: "absent" });
    expect(await firstReply(server, { ...join, room })).toMatchObject({ type: "table" });
    const guest = await seated(server, invited(hidden));
    outsider.send(change(sit(invited(hidden), 1)));
    host.send({ type: "change", ledger: recorded(enter(hidden, 0, "oak")).ledger });
    expect(Object.keys((await guest.next()).ledger)).toEqual([`${hidden.seats[0].id}/hand`]);
    expect(outsider.heard).toEqual([]);
  });

  it("lets nothing that a guest knows open the host's table after a restart", async () => {
    const server = await serve();
    const ben = invited(hosted());
    const { key, room, invitation, ledger } = recorded(ben);
    const waiting = await connect(server, greetingOf(ben));
    for (const known of [key, room, invitation])
      await firstReply(server, { type: "host", key: known, listed: true, ledger });
    expect(waiting.heard).toEqual([{ type: "absent" }]);
  });

  it("checks Host and Origin", async () => {
    const server = await serve({ url: new URL("https://pad.example/games/") });
    const status = async (host, path = "/") =>
      (await once(get(server.localUrl, { path, headers: { host } }), "response"))[0].resume().statusCode;
    expect(await status("pad.example", "/games/")).toBe(200);
    for (const host of ["other.example", "pad.example.other.example", "localhost@other.example"]) {
      expect(await status(host)).toBe(403);
    }
    const refusedHeaders = [
      { origin: "https://other.example" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
      { origin: "" },
      { host: "other.example", origin: "http://other.example" },
    ];
    for (const headers of refusedHeaders) {
      for (const path of ["tables", "changes"])
        await expect(connect(server, null, headers, path)).rejects.toThrow("403");
    }
    await connect(server, null, { origin: "https://pad.example" });
    await connect(server, null, { origin: "https://pad.example", host: "pad.example" }, "games/tables");
  });

  it("knows this computer's name only when it listens on every address", () => {
    const knows = (names, host) => gateOf(names, undefined).isOwnHost({ host });
    expect(knows(["0.0.0.0"], `${hostname()}.local:4747`)).toBe(true);
    expect(knows(["0.0.0.0"], "other.example:4747")).toBe(false);
    expect(knows(["::1"], `${hostname()}.local:4747`)).toBe(false);
    expect(knows(["::1"], "[::1]:4747")).toBe(true);
  });

  it("holds no tables unless asked to", async () => {
    await expect(connect(await serve({ host: undefined }))).rejects.toThrow("404");
  });

  it("refuses malformed messages, and goes on", async () => {
    const server = await serve();
    const ana = hosted();
    const greeting = greetingOf(ana);
    const part = `${ana.seats[1].id}/hand`;
    const version = successor([], "host", null);
    const holding = (one, name = part) => ({
      ...greeting,
      ledger: { ...greeting.ledger, [name]: [{ ...version, ...one }] },
    });
    const deep = JSON.stringify(holding({ value: { rounds: [], x: "DEEP" } }));
    const messages = [
      "",
      "null",
      "[]",
      "{",
      '{"type":"constructor"}',
      '{"type":"change","ledger":{}}',
      deep.replace('"DEEP"', "[".repeat(9000) + "]".repeat(9000)),
      { ...greeting, key: "short" },
      { ...greeting, ledger: {} },
      holding({ value: { rounds: [{ zones: { cards: [7] }, inputs: {} }] } }),
      holding({ clock: { "host.a": -1 } }),
      holding({ clock: {} }),
      holding({}, "__proto__"),
      holding({}, "table"),
      holding({ value: { ...greeting.ledger.table[0].value, seats: [] } }, "table"),
    ];
    for (const message of messages) {
      const device = await connect(server);
      device.send(message);
      expect([await device.next(), await device.closed]).toEqual([refused("bad-message"), 1008]);
    }
    await seated(server, ana);
  });
});

describe("each limit refuses", () => {
  it("tables, unless a finished one can give way", async () => {
    const server = await serve({ limits: { tables: 2 } });
    await seated(server, hosted());
    const over = await seated(server, finished(hosted()));
    expect(await firstReply(server, greetingOf(hosted()))).toEqual(refused("too-many-tables"));
    over.socket.close();
    await until(async () => (await firstReply(server, greetingOf(hosted()))).type).toBe("table");
  });

  it("connections", async () => {
    const server = await serve({ limits: { connections: 2 } });
    await Promise.all([connect(server), connect(server)]);
    expect(await firstReply(server)).toEqual(refused("too-many-connections"));
  });

  it("watchers of a table, who cannot crowd out its host", async () => {
    const server = await serve({ limits: { devices: 2 } });
    const ana = hosted();
    for (const sheet of [ana, invited(ana), invited(ana)]) await seated(server, sheet);
    expect(await firstReply(server, greetingOf(invited(ana)))).toEqual(refused("too-many-devices"));
    await seated(server, ana);
  });

  it("the size of a message, a table and a seat", async () => {
    const server = await serve();
    const flood = await connect(server, " ".repeat(256 * 1024 + 1));
    expect(await flood.closed).toBe(1009);

    const named = (sheet, seat, kilobytes) => revise(changeSeat(sheet, seat, { name: "n".repeat(kilobytes * 1024) }));
    const ana = hosted();
    const host = await seated(server, named(ana, 0, 150));
    const ben = sit(invited(ana), 1);
    const guest = await seated(server, ben);
    guest.send(change(named(ben, 1, 32)));
    expect(await guest.next()).toEqual(refused("too-large"));
    host.send({ type: "change", ledger: recorded(named(ana, 2, 150)).ledger });
    expect(await host.next()).toEqual(refused("too-large"));
  });

  it("the rate", async () => {
    const device = await seated(await serve(), hosted());
    for (let i = 0; i < 200; i++) device.send({ type: "change", ledger: {} });
    expect([await device.next(), await device.closed]).toEqual([refused("too-fast"), 1008]);
  });
});

describe("the page's client", () => {
  function device({ localUrl }, sheet) {
    const store = new Store(fakeDisk());
    store.start(sheet);
    class FromPage extends WebSocket {
      constructor(url) {
        super(url, { origin: new URL(localUrl).origin });
      }
    }
    const watcher = { lost: 0, statusChanged() {}, seatLost: () => watcher.lost++ };
    const table = new LiveTable(dialer(localUrl, FromPage), store, store.open, sheet, watcher);
    closers.push(() => table.close());
    const play = (seat, ...cards) => store.edit(changeSeat(store.sheet, seat, { rounds: [areaFrom({ cards })] }));
    return { store, table, watcher, play, hands: () => handsOf(store.sheet), sharing: () => sharingOf(store.sheet) };
  }

  it("gives a seat that two reach for to one, and keeps the other's cards", async () => {
    const server = await serve();
    const start = hosted();
    const ana = device(server, start);
    const guests = ["bee", "oak"].map((card) => device(server, enter(sit(invited(start), 1), 1, card)));
    await until(() => guests.filter(({ watcher }) => watcher.lost).length).toBe(1);
    const [loser, winner] = guests[0].watcher.lost ? guests : guests.toReversed();
    await until(() => [ana.hands(), loser.hands()]).toEqual([winner.hands(), winner.hands()]);
    expect([ownSeat(loser.sharing()), loser.sharing().aside.length]).toEqual([undefined, 1]);

    // A guest who leaves frees the seat, with its cards.
    winner.store.replace(winner.store.open, setHolder(winner.store.sheet, start.seats[1].id, null));
    await until(() => loser.sharing().ledger[`${start.seats[1].id}/holder`][0].value).toBe(null);
    loser.store.replace(loser.store.open, sit(loser.store.sheet, 1));
    loser.play(1, "net");
    await until(() => [ana.hands()[1], ana.store.sheet.local.disputed]).toEqual(["net", false]);
  });

  it("undoes only its own player's edits", async () => {
    const server = await serve();
    const start = hosted();
    const [ana, ben] = [device(server, start), device(server, sit(invited(start), 1))];
    ana.play(0, "oak");
    ben.play(1, "bee");
    await until(() => [ana.hands(), ben.hands()]).toEqual(Array(2).fill(["oak", "bee", ""]));
    ana.store.undo();
    await until(ben.hands).toEqual(["", "bee", ""]);
  });

  it("lets an idle table expire, until its host changes it", async () => {
    const server = await serve({ limits: { idleMs: 700 } });
    const start = hosted();
    const [ana, ben] = [device(server, start), device(server, invited(start))];
    await until(() => ana.table.status).toBe("expired");
    ana.table.renew();
    expect(await firstReply(server, greetingOf(ben.store.sheet))).toEqual({ type: "absent" });
    ana.play(0, "oak");
    await until(() => ben.hands()[0]).toBe("oak");
  });

  it("says when a seat is too large, and goes on once it is not", async () => {
    const server = await serve({ limits: { seatBytes: 1000 } });
    const start = hosted();
    const [ana, ben] = [device(server, start), device(server, sit(invited(start), 1))];
    ben.play(1, ...Array(200).fill("stone"));
    await until(() => ben.table.status).toBe("too-large");
    ben.play(1, "bee");
    await until(() => ana.hands()[1]).toBe("bee");
  });
});
