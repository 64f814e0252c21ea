// The live tables. They are only in memory: after a restart each host brings its table back, and each guest its hand.
import type { Limits, Listing, Refusal, Reply, Request } from "../sharing/live/protocol.js";
import { isVoid, merge, news, select, valueOf, type Ledger } from "../sharing/merge/ledger.js";
import { FRAME, frameOf, handOf, MAX_RIVALS, nextOf, ownWork } from "../sharing/merge/parts.js";
import { claimsOf, freeSeats, handAt, hasEnded, holdersOf, seatOf, type Claim } from "../sharing/merge/seating.js";
import { guestOf, HOST, invitationOf, isToken, roomOf } from "../sharing/merge/tokens.js";
import { versionsAt } from "../sharing/merge/view.js";

/** How often the lobby is looked at, and idle tables are dropped. */
const SWEEP_MS = 250;
const LISTED_CHARACTERS = 40;
/** Room in a message for all but the table. */
const ENVELOPE_BYTES = 128;

/** One connection. */
export interface Device {
  readonly address: string;
  send(json: string): void;
}

interface Table {
  readonly ledger: Ledger;
  readonly listed: boolean;
  readonly listing: Listing | undefined;
  /** Of the device that brought it. */
  readonly address: string;
  readonly changed: number;
  /** When somebody last followed it. */
  followed: number;
}

interface Member {
  readonly author: string;
  readonly invited: boolean;
  /** Whether it has the table. Undefined until it has had an answer. */
  inside?: boolean;
}

export const say = (reply: Reply): string => JSON.stringify(reply);
const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));
const brief = (text: unknown): string => (typeof text === "string" ? text.slice(0, LISTED_CHARACTERS) : "");
const isHostOf = (room: string, key: string): boolean => roomOf(invitationOf(key)) === room;

function listingOf(room: string, ledger: Ledger): Listing {
  const { game, seats, table } = frameOf(ledger);
  return {
    room,
    game: game.name.slice(0, 255),
    names: seats.map((seat) => brief(valueOf(versionsAt(ledger, handAt(ledger, seat), "name")))),
    free: freeSeats(ledger).length,
    stake: table.stake && { amount: table.stake.amount, unit: brief(table.stake.unit) },
  };
}

export class Tables {
  readonly #tables = new Map<string, Table>();
  /** Who follows each room, whether or not it has a table. */
  readonly #rooms = new Map<string, Map<Device, Member>>();
  readonly #followed = new WeakMap<Device, Set<string>>();
  /** What each device in the lobby was last sent. */
  readonly #lobby = new Map<Device, string>();
  readonly #sweeps = setInterval(() => this.#sweep(), SWEEP_MS).unref();

  constructor(readonly limits: Limits) {}

  /** A refused request changes nothing. */
  handle(device: Device, request: Request): Refusal | undefined {
    if (request.type === "change") return this.#change(device, request);
    if (request.type === "join") return this.#join(device, request);
    if (request.type === "leave") {
      this.#leave(device, request.room);
      if (request.key && isHostOf(request.room, request.key)) this.#remove(request.room);
    } else if (request.type === "lobby") this.#lobby.set(device, "");
    else device.send(say({ type: "pong" }));
    return undefined;
  }

  /** A dropped connection frees no seat: the phone may only be asleep. */
  drop(device: Device): void {
    this.#lobby.delete(device);
    for (const room of this.#followed.get(device) ?? []) this.#leave(device, room);
  }

  close(): void {
    clearInterval(this.#sweeps);
  }

  #leave(device: Device, room: string): void {
    this.#followed.get(device)?.delete(room);
    if (this.#rooms.get(room)?.delete(device) && this.#rooms.get(room)?.size === 0) this.#rooms.delete(room);
  }

  #join(device: Device, { room, key, invitation }: Request & { type: "join" }): Refusal | undefined {
    const author = isHostOf(room, key) ? HOST : guestOf(key);
    const member = { author, invited: author === HOST || (!!invitation && roomOf(invitation) === room) };
    const members = this.#rooms.get(room) ?? new Map<Device, Member>();
    const followed = this.#followed.get(device) ?? new Set<string>();
    if (!followed.has(room) && followed.size >= this.limits.rooms) return "too-many-tables";
    // The host, each with a seat and those who watch are counted apart, so that none can crowd out the others.
    const { ledger } = this.#tables.get(room) ?? {};
    const players = [HOST, ...(ledger ? holdersOf(ledger).values() : [])];
    const alike = [...members].filter(
      ([to, other]) => to !== device && players.indexOf(other.author) === players.indexOf(author),
    );
    if (alike.length >= this.limits.devices) return "too-many-devices";

    this.#followed.set(device, followed.add(room));
    this.#rooms.set(room, members.set(device, member));
    const wanted = !ledger && [...members.values()].some((other) => other.author !== HOST);
    for (const [to, other] of members) {
      if (wanted && other.author === HOST) {
        to.send(say({ type: "absent", room, wanted }));
        other.inside = false;
      } else this.#update(room, to, other);
    }
    return undefined;
  }

  #change(device: Device, { room, ledger: change, listed: asked }: Request & { type: "change" }): Refusal | undefined {
    const { author, inside } = this.#rooms.get(room)?.get(device) ?? {};
    if (!author || (author !== HOST && !isVoid(news(change, ownWork(change, author))))) return "bad-message";
    const table = this.#tables.get(room);
    // It crossed with `absent`. The device keeps it, and sends it again once it is back in.
    if (author === HOST ? !table && !change[FRAME] : !table || !inside) return undefined;
    const added = news(change, table?.ledger ?? {});
    const ledger = merge(table?.ledger ?? {}, added);
    if (!this.#fits(ledger, author)) return "too-large";
    const listed = author === HOST ? !!asked : !!table?.listed;
    const listing = listed && !hasEnded(ledger) && !nextOf(ledger) ? listingOf(room, ledger) : undefined;
    if (!table && !this.#makeRoom(device.address)) return "too-many-tables";

    const now = Date.now();
    this.#tables.set(room, {
      ledger,
      listed,
      listing,
      address: (table ?? device).address,
      changed: now,
      followed: now,
    });
    const json = isVoid(added) ? undefined : say({ type: "change", room, ledger: added });
    for (const [to, member] of this.#rooms.get(room) ?? []) this.#update(room, to, member, json);
    return undefined;
  }

  /** The host must be able to send it all in one message. */
  #fits(ledger: Ledger, author: string): boolean {
    const isCrowded = Object.values(ledger).some(({ length }) => length > MAX_RIVALS);
    if (isCrowded || bytesOf(ledger) > this.limits.messageBytes - ENVELOPE_BYTES) return false;
    const seated = [...holdersOf(ledger).values()];
    const isAlike = (hand: string): boolean => isToken(hand) && seated.indexOf(hand) === seated.indexOf(author);
    return author === HOST || bytesOf(select(ledger, (_, part) => isAlike(handOf(part)))) <= this.limits.seatBytes;
  }

  /**
   * At the limit, a table gives way if it is over, if nobody follows it, or if its address has more than this one would.
   * The address with the most goes first, so that nobody can take the server from the others.
   */
  #makeRoom(address: string): boolean {
    if (this.#tables.size < this.limits.tables) return true;
    const shares = new Map<string, number>();
    const shareOf = (table: { address: string }): number => shares.get(table.address) ?? 0;
    for (const table of this.#tables.values()) shares.set(table.address, shareOf(table) + 1);
    const [spare] = [...this.#tables]
      .filter(
        ([room, table]) =>
          !this.#rooms.has(room) || hasEnded(table.ledger) || shareOf(table) > shareOf({ address }) + 1,
      )
      .sort(([, a], [, b]) => shareOf(b) - shareOf(a) || a.followed - b.followed);
    if (spare) this.#remove(spare[0]);
    return !!spare;
  }

  #remove(room: string): void {
    this.#tables.delete(room);
    for (const [device, member] of this.#rooms.get(room) ?? []) this.#update(room, device, member);
  }

  /** The one place where a table leaves the server. A guest who is shut out of it is told the change that did so. */
  #update(room: string, device: Device, member: Member, change?: string): void {
    const { ledger, listed = false } = this.#tables.get(room) ?? {};
    const isAdmitted = ({ hand, seat, granted }: Claim): boolean => hand === member.author && granted && seat !== null;
    const allowed =
      !!ledger && (member.invited || listed || !!seatOf(ledger, member.author) || claimsOf(ledger).some(isAdmitted));
    if (member.inside && change) device.send(change);
    if (allowed !== member.inside)
      device.send(say(allowed ? { type: "table", room, ledger, listed } : { type: "absent", room }));
    member.inside = allowed;
  }

  #sweep(): void {
    const now = Date.now();
    for (const [room, table] of this.#tables) {
      if (this.#rooms.has(room)) table.followed = now;
      if (now - table.changed > this.limits.idleMs) this.#remove(room);
    }
    if (this.#lobby.size === 0) return;
    const tables = [...this.#tables.values()]
      .sort((a, b) => frameOf(a.ledger).started - frameOf(b.ledger).started)
      .flatMap(({ listing, followed }) => (listing && now - followed <= this.limits.lobbyMs ? listing : []));
    const json = say({ type: "lobby", tables });
    for (const [device, sent] of this.#lobby) {
      if (sent !== json) device.send(json);
      this.#lobby.set(device, json);
    }
  }
}
