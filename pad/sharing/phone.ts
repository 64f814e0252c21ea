// One tab's part in shared tables: it keeps their ledgers, opens links, and starts the next game. It needs no browser.
import { changeLocal } from "../model/edits.js";
import { finalResult, isBlank, isOver, newSeat, portable, type Sheet } from "../model/sheet.js";
import { readLink } from "../storage/link.js";
import type { Session } from "../storage/session.js";
import type { Disk, Keeper } from "../storage/store.js";
import { copiesOf, update } from "./copies.js";
import { endingOf, gather, readTableLink, writeInvitation, type Invitation, type SeatReply } from "./links.js";
import { Hub, lookUp } from "./live/hub.js";
import type { Dial } from "./live/socket.js";
import { absorb, joinTabs, leadOn, type Sharing } from "./merge/copy.js";
import { upgraded } from "./merge/format2.js";
import { same } from "./merge/ledger.js";
import { nextOf } from "./merge/parts.js";
import { holdersOf, seatOf } from "./merge/seating.js";
import { guestCopy, host, present, record, sharingOf } from "./merge/sheet.js";
import { HOST } from "./merge/tokens.js";
import { rivalsAt, seatsOf, waitingOf } from "./merge/view.js";
import type { Words } from "./text/index.js";

const DAY_MS = 24 * 60 * 60 * 1000;

export interface Announcement {
  readonly key: keyof Words;
  /** A seat that the message names, by its index, or else its numbers. */
  readonly values?: { readonly seat: number } | readonly number[];
  /** The fragment of a link that is to be copied. */
  readonly link?: string;
  readonly offer?: { readonly key: keyof Words; take(): void };
}

export class Phone implements Keeper {
  news: Announcement | undefined;
  readonly hub: Hub | undefined;
  readonly record = record;

  /** Only a page from a live server can `dial`. */
  constructor(
    readonly session: Session,
    readonly disk: Disk | undefined,
    readonly dial?: Dial,
  ) {
    const { store } = session;
    store.keeper = this;
    store.listeners.add(() => this.#upgrade());
    this.#upgrade();
    this.hub = dial && new Hub(store, dial, () => session.onChange());
  }

  announce(news?: Announcement): void {
    this.news = news;
    this.session.onChange();
  }

  join(theirs: Sheet, ours: Sheet): Sheet | undefined {
    const [stored, held] = [sharingOf(theirs), sharingOf(ours)];
    if (!stored || !held || stored.key !== held.key) return undefined;
    const both = joinTabs(stored, held);
    return both === stored ? theirs : present(theirs, both);
  }

  /** The host opens a new table, to which the last one leads. A guest follows, and gets no look-alike of it. */
  rematch(last: Sheet, fresh: Sheet): void {
    const { store } = this.session;
    const sharing = sharingOf(last);
    if (!sharing) return store.start(fresh);
    const { me, ledger, listed = false, room } = sharing;
    const next = nextOf(ledger);
    if (me !== HOST) {
      const { stake: _, ...table } = fresh.table;
      const take = (): void => store.start({ ...fresh, table, seats: fresh.seats.map(() => newSeat()) });
      return next ? void this.enter(next) : this.announce({ key: "hostStarts", offer: { key: "ownGame", take } });
    }
    const kept = last.seats.filter(({ left }) => !left).map(({ id }) => holdersOf(ledger).get(id) === id);
    const held = fresh.seats.flatMap(({ id }, seat) => (kept[seat] ? id : []));
    store.start(host(fresh, held, listed));
    update(store, room, (now) => leadOn(now, sharingOf(store.sheet) as Sharing));
  }

  /** With the end of the game before it. A result also has the day's other games for a stake, as debts are then due. */
  invitation(sheet: Sheet, sharing: Sharing): Promise<string> {
    const isDue = (other: Sheet): boolean =>
      isOver(sheet) && isOver(other) && !!other.table.stake && Date.now() - other.changed < DAY_MS;
    const others = [...copiesOf(this.session.store).values()]
      .filter(({ sharing: { me, room } }) => me === HOST && room !== sharing.room)
      .flatMap((other) =>
        isDue(other.sheet) || nextOf(other.sharing.ledger)?.room === sharing.room ? other.sharing : [],
      );
    return writeInvitation(sharing, others);
  }

  async arrive(scanned: string): Promise<void> {
    const fragment = gather(scanned, this.disk);
    if (typeof fragment !== "string") return this.announce({ key: "scanNext", values: fragment });
    const link = (await readTableLink(fragment)) ?? (await readLink(fragment));
    if (link === undefined) return;
    this.announce();
    this.session.store.refresh();
    if (typeof link === "string") this.session.notify(link === "newer" ? "newer" : "damagedLink");
    else if ("format" in link) this.#openCopy(link);
    else if ("guest" in link) this.#takeReply(link, fragment);
    else await this.enter(link);
  }

  /** Goes to a table, from an invitation, the lobby or the game before. */
  async enter({ ledger, endings = [], ...address }: Invitation): Promise<void> {
    const { store } = this.session;
    for (const room of copiesOf(store).keys()) {
      const told = room === address.room ? ledger : await endingOf(room, endings);
      // Any guest could write an invitation, so the host takes nothing from one.
      if (told) update(store, room, (now) => (now.me === HOST ? now : absorb(now, told)));
    }
    const copy = copiesOf(store).get(address.room) ?? (ledger && { sheet: guestCopy(address, ledger) });
    if (copy) return this.#show(copy);
    const reply = this.dial && (await lookUp(this.dial, address));
    if (reply?.type === "table") return this.enter({ ...address, ledger: reply.ledger });
    const key = reply?.type === "refused" ? reply.code : "notFound";
    this.announce({ key, offer: { key: "retry", take: () => void this.enter(address) } });
  }

  /** Each change of the store calls this again, which takes the next. */
  #upgrade(): void {
    for (const { id, sheet } of this.session.store.sheets()) {
      const today = upgraded(sheet);
      if (today) return this.session.store.replace(id, today);
    }
  }

  /** Opens a record, or a sheet that is new to this device, and says where the game that it covers has gone. */
  #show({ id, sheet }: { id?: string; sheet: Sheet }): void {
    const { store, notify, site, homeOf } = this.session;
    if (!homeOf(sheet)) return notify("otherGame", sheet.game.title ?? sheet.game.name);
    const before = id === store.open ? undefined : store.sheet;
    if (id === undefined) store.start(changeLocal(sheet, { site }));
    else store.show(id);
    if (before && !isOver(before) && !isBlank(before)) notify("kept");
  }

  /** A plain copy has no history to merge by. Where the game is here already, that stays in front. */
  #openCopy(sheet: Sheet): void {
    const held = this.session.store.sheets().filter((saved) => saved.sheet.id === sheet.id);
    const twin = held.find((saved) => same(portable(saved.sheet), sheet));
    const take = (): void => this.#show({ sheet: finalResult(sheet) ? changeLocal(sheet, { visitor: true }) : sheet });
    if (!held[0]) return take();
    this.#show(twin ?? held[0]);
    if (!twin) this.announce({ key: "alreadyHere", offer: { key: "openApart", take } });
  }

  #takeReply({ room, guest, ledger: reply }: SeatReply, link: string): void {
    const { store } = this.session;
    const copy = copiesOf(store).get(room);
    if (copy?.sharing.me !== HOST) return this.announce({ key: "strayReply", link });
    const after = absorb(copy.sharing, reply);
    update(store, room, () => after);
    this.#show(copy);
    if (after === copy.sharing) return this.announce({ key: "nothingNew" });
    const [id, seats] = [seatOf(after.ledger, guest), seatsOf(after.ledger)];
    // A question has its own notice.
    if (id ? rivalsAt(after.ledger, id)[0] : waitingOf(after.ledger).some(({ hand }) => hand === guest)) return;
    const shows = id && (id !== seatOf(copy.sharing.ledger, guest) || !same(seats, copy.sheet.seats));
    const seat = seats.findIndex((other) => other.id === id);
    this.announce(shows ? { key: "merged", values: { seat } } : { key: "unchanged" });
  }
}
