// The live tables. They are only in memory: after a restart each host brings its table back, and each guest its seat.
import type { Limits, Listing, Refusal, Reply, Request } from "../sharing/live/protocol.js";
import { isVoid, merge, news, shown, type Ledger } from "../sharing/merge/ledger.js";
import { frameOf, hasEnded, MAX_RIVALS, partOf, seatOf } from "../sharing/merge/parts.js";
import { confine, freeSeats, isSeated, mayWrite } from "../sharing/merge/rights.js";
import { guestOf, HOST, invitationOf, roomOf } from "../sharing/merge/tokens.js";

/** The lobby is sent whole, so changes to it are gathered for this long. */
const LOBBY_MS = 250;
const LISTED_CHARACTERS = 40;

/** Sends JSON to one connection. */
export type Device = (json: string) => void;

interface Table {
  ledger: Ledger;
  listed: boolean;
  readonly opened: number;
  readonly expiry: NodeJS.Timeout;
}

interface Member {
  readonly room: string;
  readonly author: string;
  readonly invited: boolean;
  /** Whether it has the table. Undefined until it has had an answer. */
  inside?: boolean;
}

const say = (reply: Reply): string => JSON.stringify(reply);
const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));
const brief = (text: unknown): string => (typeof text === "string" ? text.slice(0, LISTED_CHARACTERS) : "");

function listingOf(room: string, { ledger }: Table): Listing {
  const { game, seats, table } = frameOf(ledger);
  return {
    room,
    game: game.name.slice(0, 255),
    names: seats.map((seat) => brief(shown(ledger, partOf(seat, "name")))),
    free: freeSeats(ledger).length,
    stake: table.stake && { amount: table.stake.amount, unit: brief(table.stake.unit) },
  };
}

export class Tables {
  readonly #limits: Limits;
  readonly #tables = new Map<string, Table>();
  readonly #members = new Map<Device, Member>();
  /** Who asked for each room, whether or not it has a table. */
  readonly #rooms = new Map<string, Map<Device, Member>>();
  /** What each device in the lobby was last sent. */
  readonly #lobby = new Map<Device, string>();
  #lobbyTimer: NodeJS.Timeout | undefined;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** A refused request changes nothing. */
  handle(device: Device, request: Request): Refusal | undefined {
    const member = this.#members.get(device);
    if (request.type === "change") return member ? this.#change(member, request.ledger) : "bad-message";
    if (member || this.#lobby.has(device)) return "bad-message";
    if (request.type === "host") return this.#host(device, request);
    if (request.type === "join") {
      const { room, key, invitation } = request;
      return this.#enter(device, { room, author: guestOf(key), invited: !!invitation && roomOf(invitation) === room });
    }
    this.#lobby.set(device, "");
    this.#lobbyChanged();
    return undefined;
  }

  /** A dropped connection frees no seat: the phone may only be asleep. */
  drop(device: Device): void {
    const room = this.#members.get(device)?.room ?? "";
    this.#lobby.delete(device);
    this.#members.delete(device);
    this.#rooms.get(room)?.delete(device);
    if (this.#rooms.get(room)?.size === 0) this.#rooms.delete(room);
  }

  close(): void {
    this.#lobby.clear();
    clearTimeout(this.#lobbyTimer);
    for (const { expiry } of this.#tables.values()) clearTimeout(expiry);
  }

  #host(device: Device, request: Request & { type: "host" }): Refusal | undefined {
    const { key, listed, idle, opened = Infinity, ledger } = request;
    const room = roomOf(invitationOf(key));
    const known = this.#tables.get(room);
    const member = { room, author: HOST, invited: true };
    if (idle && !known) return this.#enter(device, member);
    if (this.#isCrowded(member)) return "too-many-devices";
    const added = news(ledger, known?.ledger ?? {});
    const merged = merge(known?.ledger ?? {}, added);
    if (!this.#fits(merged)) return "too-large";
    if (!known && !this.#makeRoom()) return "too-many-tables";

    const expiry = known?.expiry ?? setTimeout(() => this.#expire(room), this.#limits.idleMs);
    this.#tables.set(room, { ledger: merged, listed, opened: known?.opened ?? Math.min(opened, Date.now()), expiry });
    this.#publish(room, added);
    return this.#enter(device, member);
  }

  #enter(device: Device, member: Member): Refusal | undefined {
    if (this.#isCrowded(member)) return "too-many-devices";
    this.#members.set(device, member);
    this.#rooms.set(member.room, (this.#rooms.get(member.room) ?? new Map<Device, Member>()).set(device, member));
    this.#update(device, member);
    return undefined;
  }

  /** The host, those with a seat and those who watch are counted apart, so that none can crowd out the others. */
  #isCrowded(member: Member): boolean {
    const ledger = this.#tables.get(member.room)?.ledger;
    const kindOf = ({ author }: Member): string =>
      author === HOST || (ledger && isSeated(ledger, author)) ? author : "";
    const kind = kindOf(member);
    const alike = [...(this.#rooms.get(member.room)?.values() ?? [])].filter((other) => kindOf(other) === kind);
    return alike.length >= this.#limits.devices;
  }

  #change({ room, author, inside }: Member, change: Ledger): Refusal | undefined {
    const table = this.#tables.get(room);
    // It crossed with `absent` or `expired`. The device keeps it, and sends it again once it is back in.
    if (!table || !inside) return undefined;
    if (author !== HOST && !mayWrite(table.ledger, author, change)) return "not-your-seat";
    const added = news(author === HOST ? change : confine(table.ledger, author, change), table.ledger);
    const merged = merge(table.ledger, added);
    const seat = seatOf(Object.keys(change)[0] ?? "");
    const atSeat = Object.entries(merged).filter(([part]) => seatOf(part) === seat);
    if (!this.#fits(merged) || (author !== HOST && bytesOf(atSeat) > this.#limits.seatBytes)) return "too-large";
    table.ledger = merged;
    this.#publish(room, added);
    return undefined;
  }

  /** The host must be able to send it all in one message, beside its key. */
  #fits(ledger: Ledger): boolean {
    const rivals = Math.max(...Object.values(ledger).map(({ length }) => length));
    return rivals <= MAX_RIVALS && bytesOf(ledger) <= this.#limits.messageBytes - 128;
  }

  /** At the limit, a game that is over and that nobody has open gives way. */
  #makeRoom(): boolean {
    if (this.#tables.size < this.#limits.tables) return true;
    const spent = [...this.#tables].find(([room, { ledger }]) => !this.#rooms.has(room) && hasEnded(ledger));
    if (spent) this.#expire(spent[0]);
    return !!spent;
  }

  #expire(room: string): void {
    clearTimeout(this.#tables.get(room)?.expiry);
    this.#tables.delete(room);
    for (const [device, member] of this.#rooms.get(room) ?? []) {
      if (member.inside) device(say({ type: "expired" }));
      member.inside = false;
    }
    this.#lobbyChanged();
  }

  #publish(room: string, added: Ledger): void {
    const change = isVoid(added) ? undefined : say({ type: "change", ledger: added });
    if (change) this.#tables.get(room)?.expiry.refresh();
    for (const [device, member] of this.#rooms.get(room) ?? []) this.#update(device, member, change);
    this.#lobbyChanged();
  }

  /** The one place where a table leaves the server. */
  #update(device: Device, member: Member, change?: string): void {
    const table = this.#tables.get(member.room);
    const allowed = !!table && (member.invited || table.listed || isSeated(table.ledger, member.author));
    if (allowed !== member.inside) {
      device(say(allowed ? { type: "table", ledger: table.ledger, opened: table.opened } : { type: "absent" }));
    } else if (allowed && change) device(change);
    member.inside = allowed;
  }

  #lobbyChanged(): void {
    if (this.#lobby.size === 0) return;
    this.#lobbyTimer ??= setTimeout(() => {
      this.#lobbyTimer = undefined;
      const tables = [...this.#tables]
        .filter(([, { listed, ledger }]) => listed && !hasEnded(ledger))
        .sort(([, a], [, b]) => a.opened - b.opened)
        .map(([room, table]) => listingOf(room, table));
      const json = say({ type: "lobby", tables });
      for (const [device, sent] of this.#lobby) {
        if (sent !== json) device(json);
        this.#lobby.set(device, json);
      }
    }, LOBBY_MS);
  }
}
