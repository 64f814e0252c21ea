// The live server, spoken to directly and through the page's own client.
import { EventEmitter, once } from "node:events";
import { get } from "node:http";
import { connect as connectTcp, createServer } from "node:net";
import { hostname } from "node:os";
import { afterEach, describe, expect, it, vi } from "vitest";
import { WebSocket } from "ws";
import { changeSeat, changeTable } from "../../pad/model/edits.js";
import { gateOf, networkAddresses } from "../../pad/server/addresses.js";
import { serveSite } from "../../pad/server/server.js";
import { dropIfSilent } from "../../pad/server/sockets.js";
import { Tables } from "../../pad/server/tables.js";
import { dialer } from "../../pad/sharing/live/socket.js";
import { seatHand } from "../../pad/sharing/merge/copy.js";
import { successor } from "../../pad/sharing/merge/ledger.js";
import { ownWork } from "../../pad/sharing/merge/parts.js";
import { newKey } from "../../pad/sharing/merge/tokens.js";
import { unseatedOf } from "../../pad/sharing/merge/view.js";
import { guestOf, hosting, Network } from "./tables.js";

const SITE = { version: "1", files: [{ path: "index.html", text: '<html lang="en">' }] };
const closers = [];
afterEach(() => {
  for (const close of closers.splice(0)) close();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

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

const joinOf = ({ sharing: { room, key, invitation } }) => ({ type: "join", room, key, invitation });
const changeOf = ({ sharing: { room, me, ledger, listed } }) => ({
  type: "change",
  room,
  listed,
  ledger: me === "host" ? ledger : ownWork(ledger, me),
});
const refused = (code) => expect.objectContaining({ type: "refused", code });
const firstReply = async (server, greeting?) => (await connect(server, greeting)).next();

/** A host brings the table if the server lacks it. */
async function joined(server, player, expected = expect.objectContaining({ type: "table" })) {
  const device = await connect(server, joinOf(player));
  const reply = await device.next();
  if (reply.type === "absent") device.send(changeOf(player));
  expect(reply.type === "absent" ? await device.next() : reply).toEqual(expected);
  return device;
}

describe("who may do what", () => {
  it("lets a guest change only their own hand", async () => {
    const server = await serve();
    const ana = hosting();
    const [ben, cy] = [(await guestOf(ana)).sit(1).add(1, "bee"), (await guestOf(ana)).sit(2)];
    const [host, guest] = [await joined(server, ana), await joined(server, cy)];
    const { me, room, ledger } = cy.sharing;
    const write = (part, value, by = me) => ({ [part]: [successor(ledger[part] ?? [], by, value)] });
    const hosts = ana.sheet.seats[0].id;
    for (const attempt of [
      write(`${hosts}/name`, "Mine"),
      write(`${hosts}/seat`, null),
      write(`${ben.sharing.me}/0`, null),
      write(`${ben.sharing.me}/name`, "Mine", ben.sharing.me),
      write(`${me}/seat`, { seat: hosts, at: 0 }, "host"),
      write("table/frame", ledger["table/frame"][0].value),
      { ...write(`${me}/name`, "Mine"), ...write(`${hosts}/name`, "Mine") },
    ]) {
      guest.send({ type: "change", room, ledger: attempt });
      expect(await guest.next()).toEqual(refused("bad-message"));
    }
    guest.send({ type: "leave", room, key: cy.sharing.key });
    guest.send(joinOf(cy));
    guest.send(changeOf(cy));
    expect(await host.next()).toEqual({ ...changeOf(cy), listed: undefined });
  });

  it("shows an unlisted table only to the invited, and no token in the lobby", async () => {
    const server = await serve();
    const [hidden, first, second] = [hosting(["Eve", "Flo"], { listed: false }), hosting(), hosting(["Dan", "Eli"])];
    const host = await joined(server, hidden);
    await joined(server, first);
    const lobby = await connect(server, { type: "lobby" });
    const { room, invitation } = first.sharing;
    const listing = { room, game: "market", names: ["Ana", "Ben", "Cy"], free: 2 };
    expect(await lobby.next()).toEqual({ type: "lobby", tables: [listing] });
    const closing = await joined(server, second);
    expect((await lobby.next()).tables.map(({ names }) => names[0])).toEqual(["Ana", "Dan"]);
    closing.send(changeOf(second.edit((now) => changeTable(now, { closed: true }))));
    expect((await lobby.next()).tables).toEqual([listing]);

    const stranger = (await guestOf(hidden)).sit(1);
    const join = { ...joinOf(stranger), invitation: undefined };
    const outsider = await connect(server, { ...join, invitation });
    expect(await outsider.next()).toEqual({ type: "absent", room: join.room });
    expect(await firstReply(server, join)).toEqual({ type: "absent", room: join.room });
    expect(await firstReply(server, { ...join, room: invitation })).toEqual({ type: "absent", room: invitation });
    expect(await firstReply(server, { ...join, room })).toMatchObject({ type: "table" });
    const guest = await joined(server, await guestOf(hidden));
    outsider.send(changeOf(stranger));
    host.send(changeOf(hidden.add(0, "oak")));
    expect(Object.keys((await guest.next()).ledger)).toEqual([`${hidden.sheet.seats[0].id}/0`]);
    expect(outsider.heard).toEqual([]);
  });

  it("lets nothing that a guest knows open the host's table after a restart", async () => {
    const server = await serve();
    const { key, room, invitation, ledger } = (await guestOf(hosting())).sharing;
    for (const known of [key, room, invitation]) {
      const device = await connect(server, { type: "join", room, key: known, invitation });
      device.send({ type: "change", room, listed: true, ledger });
      expect([await device.next(), await device.next()]).toEqual([{ type: "absent", room }, refused("bad-message")]);
    }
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

  it("refuses malformed messages, survives a fault of its own, and goes on", async () => {
    const server = await serve();
    const ana = hosting();
    const host = await joined(server, ana);
    const change = changeOf(ana);
    const frame = change.ledger["table/frame"][0].value;
    const holding = (one, part = `${ana.sheet.seats[1].id}/0`) => ({
      ...change,
      ledger: { [part]: [{ ...successor([], "host", null), ...one }] },
    });
    const deep = JSON.stringify(holding({ value: { zones: {}, inputs: {}, x: "DEEP" } }));
    vi.spyOn(Tables.prototype, "handle").mockImplementationOnce(() => expect.fail());
    const messages = [
      { type: "ping" },
      "",
      "null",
      "[]",
      "{",
      '{"type":"constructor"}',
      '{"type":"change","ledger":{}}',
      deep.replace('"DEEP"', "[".repeat(9000) + "]".repeat(9000)),
      { ...joinOf(ana), key: "short" },
      holding({ value: { zones: { cards: [7] }, inputs: {} } }),
      holding({ clock: { "host.a": -1 } }),
      holding({ clock: {} }),
      holding({}, "__proto__"),
      holding({}, "a/constructor"),
      holding({}, "table/frame"),
      holding({ value: { by: "host", values: { seat: { seat: "a", at: 0 } } } }, "a/aside-1"),
      holding({ value: { ...frame, seats: [] } }, "table/frame"),
      holding({ value: { ...frame, table: { ...frame.table, dropped: "all" } } }, "table/frame"),
    ];
    for (const message of messages) {
      const device = await connect(server);
      device.send(message);
      expect([await device.next(), await device.closed]).toEqual([refused("bad-message"), 1008]);
    }
    host.send(changeOf(ana.add(0, "oak")));
    expect(await host.next()).toMatchObject({ type: "change" });
  });
});

it("prefers a real adapter's address to those of virtual machines, containers and tunnels", () => {
  const adapter = (address, mac = "3c:22:fb:00:00:01") => [
    { address, mac, family: "IPv4", internal: address === "127.0.0.1" },
  ];
  const addresses = networkAddresses({
    lo: adapter("127.0.0.1"),
    "Ethernet 2": adapter("192.168.56.1", "0a:00:27:00:00:0b"),
    "vEthernet (WSL)": adapter("192.168.144.1"),
    docker0: adapter("172.17.0.1"),
    utun3: adapter("100.64.0.7"),
    "Wi-Fi": adapter("10.0.0.5"),
  });
  expect([addresses[0], addresses.length]).toEqual(["10.0.0.5", 5]);
});

it.each([
  ["a device that never speaks", true, [], 1],
  ["a device that stops answering", true, ["message", "pong"], 3],
  ["a page that only listens, and stops answering", false, [undefined, "pong"], 3],
])("drops %s", (_, speaksFirst, events, pings) => {
  vi.useFakeTimers();
  const socket = Object.assign(new EventEmitter(), { ping() {}, terminate: () => socket.emit("close") });
  const started = Date.now();
  dropIfSilent(socket, speaksFirst);
  for (const event of events) {
    if (event) socket.emit(event);
    vi.advanceTimersToNextTimer();
  }
  vi.runAllTimers();
  expect(Date.now() - started).toBe(pings * 25_000);
});

describe("each limit refuses", () => {
  it("connections", async () => {
    const server = await serve({ limits: { connections: 2 } });
    await Promise.all([connect(server), connect(server)]);
    expect(await firstReply(server)).toEqual(refused("too-many-connections"));
  });

  it("tables of one connection", async () => {
    const device = await joined(await serve({ limits: { rooms: 1 } }), hosting());
    device.send({ type: "join", room: newKey(), key: newKey() });
    expect(await device.next()).toEqual(refused("too-many-tables"));
  });

  it("watchers of a table, who cannot crowd out its host", async () => {
    const server = await serve({ limits: { devices: 2 } });
    const ana = hosting();
    for (const player of [ana, await guestOf(ana), await guestOf(ana)]) await joined(server, player);
    await joined(server, await guestOf(ana), refused("too-many-devices"));
    await joined(server, ana);
  });

  it("the size of a message, a table, and all who have no seat", async () => {
    const server = await serve();
    const flood = await connect(server, " ".repeat(256 * 1024 + 1));
    expect(await flood.closed).toBe(1009);

    const named = (player, seat, kilobytes) =>
      player.edit((now) => changeSeat(now, seat, { name: "n".repeat(kilobytes * 1024) }));
    const ana = hosting();
    const guests = [await guestOf(ana), await guestOf(ana)].map((guest) => named(guest.sit(1), 1, 40).sit(-1));
    const host = await joined(server, named(ana, 0, 120));
    for (const [i, expected] of [expect.objectContaining({ type: "change" }), refused("too-large")].entries()) {
      const device = await joined(server, guests[i]);
      device.send(changeOf(guests[i]));
      expect(await device.next()).toEqual(expected);
    }
    await host.next();
    host.send(changeOf(named(ana, 2, 120)));
    expect(await host.next()).toEqual(refused("too-large"));
  });

  it("the rate", async () => {
    const device = await connect(await serve());
    for (let i = 0; i < 200; i++) device.send({ type: "lobby" });
    expect([await device.closed, device.heard.at(-1)]).toEqual([1008, refused("too-fast")]);
  });
});

describe("a page", () => {
  function network(limits?) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"] });
    const net = new Network(limits);
    const open = (address?, options?) => {
      const dial = net.line(address);
      const host = Object.assign(hosting(undefined, { dial, ...options }), { dial });
      net.settle();
      return host;
    };
    return { net, open };
  }
  function lobbyOf(net) {
    const heard = [];
    net.tables.handle({ send: (json) => heard.push(JSON.parse(json)) }, { type: "lobby" });
    vi.advanceTimersByTime(250);
    return heard[0].tables.length;
  }

  it("finds room for its table, though another has opened all that there are, and kept them or not", () => {
    const { net, open } = network({ tables: 3 });
    const hogs = [open("hog"), open("hog"), open("hog")];
    expect(open("hog").status).toBe("too-many-tables");
    const ana = open("ana");
    expect([ana, ...hogs].map(({ status }) => status)).toEqual(["live", "expired", "live", "live"]);
    // Behind a proxy all have one address.
    net.setOffline(hogs[1].dial, true);
    expect([open("hog").status, ana.status]).toEqual(["live", "live"]);
  });

  it("takes a deleted table out of the lobby, and an abandoned one leaves by itself", () => {
    const { net, open } = network();
    const [ana, dan] = [open(), open()];
    const restore = ana.store.remove([ana.store.open]);
    net.settle();
    expect(lobbyOf(net)).toBe(1);
    restore();
    net.setOffline(dan.dial, true);
    net.settle();
    expect(lobbyOf(net)).toBe(2);
    vi.advanceTimersByTime(5 * 60_000);
    expect(lobbyOf(net)).toBe(1);
  });

  it("lets an idle table expire, until its host changes it", async () => {
    const { net, open } = network({ idleMs: 5000 });
    const ana = open();
    const ben = await guestOf(ana, net.line());
    net.settle();
    vi.advanceTimersByTime(6000);
    net.settle();
    expect([ana.status, ben.status, lobbyOf(net)]).toEqual(["expired", "expired", 0]);
    ana.add(0, "oak");
    net.settle();
    expect([ben.status, ben.seats[0]]).toEqual(["live", "Ana:oak"]);
  });

  it("tells a guest from the lobby who is shut out of an unlisted table, and keeps their cards", async () => {
    const { net, open } = network();
    const ana = open();
    const ben = (await guestOf(ana, net.line()))
      .change((now) => ({ ...now, invitation: undefined }))
      .sit(1)
      .add(1, "bee");
    net.settle();
    ana.change((now) => seatHand({ ...now, listed: false }, ben.sharing.me, null));
    net.settle();
    expect([ben.status, ben.own, unseatedOf(ben.sharing.ledger).length]).toEqual(["expired", -1, 1]);
  });

  it("says that a hand or a table is too large, tries no more, and goes on once it is not", async () => {
    const { net, open } = network({ seatBytes: 1000 });
    const ana = open();
    const ben = (await guestOf(ana, net.line())).sit(1);
    for (const [player, seat, length] of [
      [ben, 1, 1000],
      [ana, 0, 300_000],
    ]) {
      player.add(seat, "x".repeat(length));
      net.settle();
      expect(player.status).toBe("too-large");
      player.store.undo();
      player.add(seat, "bee");
      net.settle();
    }
    for (const { status, seats } of [ana, ben])
      expect([status, seats]).toEqual(["live", ["Ana:bee", "Ben:bee", "Cy:"]]);
  });

  it("does not say Live behind a proxy that has gone silent, and tries no handshake until HTTP answers", async () => {
    const { port } = new URL((await serve()).localUrl);
    const proxy = { mode: "open", handshakes: 0, probes: 0, sockets: [] };
    const listener = createServer((outer) => {
      const inner = connectTcp(Number(port), "127.0.0.1");
      for (const socket of [outer, inner]) proxy.sockets.push(socket.on("error", () => {}));
      inner.on("data", (data) => proxy.mode === "open" && outer.write(data));
      outer.on("data", (data) => {
        if (proxy.mode === "open") return void inner.write(data);
        if (data.toString().startsWith("HEAD"))
          outer.end(`HTTP/1.1 502 Bad Gateway ${++proxy.probes}\r\nconnection: close\r\n\r\n`);
        if (data.toString().startsWith("GET")) proxy.handshakes++;
      });
    });
    await once(listener.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${listener.address().port}`;
    class FromPage extends WebSocket {
      constructor(address) {
        super(address, { origin: url });
      }
    }
    const ana = hosting(undefined, { dial: dialer(url, FromPage, 200) });
    closers.push(() => [ana.phone.hub.connection.close(), listener.close(), proxy.sockets.map((one) => one.destroy())]);
    await until(() => ana.status).toBe("live");
    proxy.mode = "silent";
    await until(() => proxy.probes).toBeGreaterThan(1);
    expect([ana.status, proxy.handshakes]).toEqual(["connecting", 0]);
    proxy.mode = "open";
    await until(() => ana.status).toBe("live");
  });
});
