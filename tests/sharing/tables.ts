// Phones without a browser, which do what the screens do, and a live server that they reach through memory.
import { vi } from "vitest";
import { addCard, changeSeat, finish } from "../../pad/model/edits.js";
import { isOver, mayChange } from "../../pad/model/sheet.js";
import { readRequest } from "../../pad/server/messages.js";
import { Tables } from "../../pad/server/tables.js";
import { update } from "../../pad/sharing/copies.js";
import { writeLiveInvitation, writeReply } from "../../pad/sharing/links.js";
import { LIMITS } from "../../pad/sharing/live/protocol.js";
import { sit } from "../../pad/sharing/merge/copy.js";
import { host, sharingOf } from "../../pad/sharing/merge/sheet.js";
import { Phone } from "../../pad/sharing/phone.js";
import { rematch } from "../../pad/storage/games.js";
import { Store } from "../../pad/storage/store.js";
import { fakeDisk, sheetOf } from "../pad/sheets.js";

export const cardsOf = ({ rounds }) =>
  rounds.map(({ zones }) => (zones.cards ?? []).map(({ id }) => id).join(" ")).join("|");

export class Player {
  notices = [];

  constructor(dial?, disk = fakeDisk()) {
    this.disk = disk;
    this.store = new Store(disk);
    this.store.open = this.store.sheets()[0]?.id;
    const notify = (key) => this.notices.push(key);
    this.session = { store: this.store, site: "/", homeOf: ({ game }) => game.name, notify, onChange() {} };
    this.phone = new Phone(this.session, disk, dial);
  }

  get sheet() {
    return this.store.sheet;
  }
  get sharing() {
    return sharingOf(this.sheet);
  }
  get status() {
    return this.phone.hub?.statusOf(this.sharing.room);
  }
  /** Each seat's name and cards. */
  get seats() {
    return this.sheet.seats.map((seat) => `${seat.name}:${cardsOf(seat)}`);
  }
  get own() {
    return this.sheet.seats.findIndex(({ id }) => this.sheet.local.only?.includes(id));
  }

  may(owner) {
    return !isOver(this.sheet) && mayChange(this.sheet, owner);
  }
  edit(change) {
    this.store.edit(change(this.sheet));
    return this;
  }
  change(change) {
    update(this.store, this.sharing.room, change);
    return this;
  }
  add(owner, cards, round = 0) {
    for (const id of cards.split(" ")) this.edit((now) => addCard(now, { owner, round, zone: "cards" }, { id }));
    return this;
  }
  sit(seat, name?) {
    this.change((now) => sit(now, this.sheet.seats[seat]?.id ?? null));
    return name ? this.edit((now) => changeSeat(now, seat, { name })) : this;
  }
  /** Each card is worth a point. */
  finish() {
    const totals = this.sheet.seats.map(({ rounds }) => rounds.flatMap(({ zones }) => zones.cards ?? []).length);
    const seats = this.sheet.seats.map(({ id, name, team }, i) => {
      return { id, name, team, total: totals[i], rank: totals.filter((total) => total > totals[i]).length + 1 };
    });
    return this.edit((now) => finish(now, { seats, draw: false }));
  }
  rematch() {
    rematch(this.session, this.sheet.game, { game: { inputs: [] } }, this.sheet);
    return this;
  }
  /** What Share shows. */
  link() {
    if (this.sharing.me !== "host") return writeReply(this.sharing);
    const isLive = this.status === "live" && !isOver(this.sheet);
    return isLive ? writeLiveInvitation(this.sharing) : this.phone.invitation(this.sheet, this.sharing);
  }
  /** A link, or the one that another player shows. */
  async open(...links) {
    for (const link of links) await this.phone.arrive(await (link instanceof Player ? link.link() : link));
    return this;
  }
}

/** The host keeps the first seat. */
export function hosting(names = ["Ana", "Ben", "Cy"], { listed = true, dial, ...table } = {}) {
  const ana = new Player(dial);
  const seats = names.map((name) => ({ name, rounds: [] }));
  const sheet = sheetOf("market", seats, table);
  ana.store.start(host({ ...sheet, started: Date.now() }, [sheet.seats[0].id], listed));
  return ana;
}

export const guestOf = (ana, dial?) => new Player(dial).open(ana.phone.invitation(ana.sheet, ana.sharing));

/** Needs fake timers. Nothing arrives until it is told to. */
export class Network {
  connections = new Set();
  refusals = [];

  constructor(limits = {}) {
    this.limits = { ...LIMITS, ...limits };
    this.tables = new Tables(this.limits);
  }

  /** A phone's way in. Set `offline` on it to cut it off. */
  line(address = "phone") {
    const dial = (listener) => {
      const connection = { dial, listener, address, up: [], down: [], device: undefined };
      this.connections.add(connection);
      return {
        send: (request) => connection.device && connection.up.push(JSON.stringify(request)),
        renew: () => this.cut(connection),
        close: () => this.connections.delete(connection) && this.cut(connection),
      };
    };
    return dial;
  }

  /** What is on its way is lost. */
  cut(connection) {
    if (!connection.device) return;
    this.tables.drop(connection.device);
    Object.assign(connection, { device: undefined, up: [], down: [] });
    connection.listener.lost();
  }

  setOffline(dial, offline) {
    dial.offline = offline;
    for (const connection of this.connections) if (offline && connection.dial === dial) this.cut(connection);
  }

  restart() {
    for (const connection of this.connections) this.cut(connection);
    this.tables.close();
    this.tables = new Tables(this.limits);
  }

  /** Lets a moment pass, and one message go each way on each connection. Says whether anything happened. */
  tick() {
    vi.advanceTimersByTime(60);
    return [...this.connections].filter((connection) => this.#carry(connection)).length > 0;
  }

  settle() {
    for (let quiet = 0, ticks = 0; quiet < 2; quiet = this.tick() ? 0 : quiet + 1) {
      if (++ticks > 1000) throw new Error("The phones never stop talking.");
    }
  }

  #carry(connection) {
    const { dial, device, up, down, listener, address } = connection;
    if (dial.offline) return false;
    if (!device) {
      connection.device = { address, send: (json) => connection.down.push(json) };
      listener.opened();
      return true;
    }
    const [reply, json] = [down.shift(), up.shift()];
    const request = json && readRequest(json);
    const code = json && (request ? this.tables.handle(device, request) : "bad-message");
    if (code) device.send(JSON.stringify({ type: "refused", code, room: request?.room }));
    if (code) this.refusals.push(code);
    if (reply) listener.hear(JSON.parse(reply));
    return !!(reply ?? json);
  }
}
