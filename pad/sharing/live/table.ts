// Keeps one stored sheet in step with the live server. The sheet is the truth: nothing is held only here.
import { changeLocal } from "../../model/edits.js";
import type { Sheet } from "../../model/sheet.js";
import type { Store } from "../../storage/store.js";
import { absorb, ownSeat, ownWork, recorded, revise, sharingOf, withdraw, type Sharing } from "../merge/copy.js";
import { isVoid, merge, news, type Ledger } from "../merge/ledger.js";
import { seatOf } from "../merge/parts.js";
import { confine, mayWrite } from "../merge/rights.js";
import { HOST } from "../merge/tokens.js";
import { LIMITS, type Refusal, type Reply, type Request } from "./protocol.js";
import type { Connection, Dial } from "./socket.js";

/** Edits are gathered for this long, which keeps a page well under the server's limit. */
const GAP_MS = 100;
/** A tap is drawn before it is sent. */
const FRAME_MS = 20;
/** A change that is not echoed in this time went into a dead connection. */
const PATIENCE_MS = 5000;

export type Status = "connecting" | "live" | "absent" | "expired" | Exclude<Refusal, "not-your-seat">;

export interface Watcher {
  statusChanged(): void;
  seatLost(): void;
}

export class LiveTable {
  status: Status = "connecting";

  readonly #store: Store;
  readonly #record: string;
  readonly #watcher: Watcher;
  readonly #connection: Connection;
  #sheet: Sheet;
  /** What the server has. Undefined while that is not known. */
  #theirs: Ledger | undefined;
  #sent: Ledger = {};
  #sentAt = 0;
  /** The sheet's `changed` when the table expired or was refused. Only a later change tries again. */
  #stoppedAt: number | undefined;
  #gap: ReturnType<typeof setTimeout> | undefined;
  #patience: ReturnType<typeof setTimeout> | undefined;

  /** `sheet` is the record's, and is shared. */
  constructor(dial: Dial, store: Store, record: string, sheet: Sheet, watcher: Watcher) {
    this.#store = store;
    this.#record = record;
    this.#sheet = sheet;
    this.#watcher = watcher;
    this.#connection = dial({
      greeting: () => this.#greeting(),
      hear: (reply) => this.#hear(reply),
      lost: () => {
        this.#theirs = undefined;
        if (this.status === "live" || this.status === "absent") this.#report("connecting");
      },
    });
    store.listeners.add(this.#soon);
  }

  /** Whether this device has something that the server lacks. */
  get owes(): boolean {
    return this.#theirs ? !isVoid(this.#pending(recorded(this.#sheet), this.#theirs)) : this.status === "connecting";
  }

  renew(): void {
    this.#theirs = undefined;
    this.#connection.renew();
  }

  close(): void {
    this.#store.listeners.delete(this.#soon);
    clearTimeout(this.#gap);
    clearTimeout(this.#patience);
    this.#connection.close();
  }

  #report(status: Status): void {
    this.status = status;
    this.#watcher.statusChanged();
  }

  /** Changes the record as it now stands, and gives its sharing. */
  #update(change: (sheet: Sheet) => Sheet): Sharing {
    const stored = this.#store.all.find(({ id }) => id === this.#record)?.sheet;
    const before = typeof stored === "object" && sharingOf(stored) ? stored : undefined;
    this.#sheet = change(before ?? this.#sheet);
    if (before && this.#sheet !== before) this.#store.replace(this.#record, this.#sheet);
    return sharingOf(this.#sheet) as Sharing;
  }

  #greeting(): Request {
    const { key, me, room, invitation, listed = false, opened, ledger } = this.#update(revise);
    if (me !== HOST) return { type: "join", key, room, invitation };
    const { changed } = this.#sheet;
    const idle = Date.now() - changed > LIMITS.idleMs || (this.status === "expired" && changed === this.#stoppedAt);
    return { type: "host", key, listed, idle, opened, ledger };
  }

  #hear(reply: Reply): void {
    clearTimeout(this.#patience);
    if (reply.type === "table") {
      this.#theirs = reply.ledger;
      this.#sent = {};
      this.#stoppedAt = undefined;
      this.#update((sheet) => {
        const sharing = sharingOf(sheet) as Sharing;
        const { opened } = reply;
        return opened === sharing.opened ? sheet : changeLocal(sheet, { sharing: { ...sharing, opened } });
      });
      this.#take(reply.ledger);
      this.#report("live");
    } else if (reply.type === "change" && this.#theirs) {
      this.#theirs = merge(this.#theirs, reply.ledger);
      this.#take(reply.ledger);
    } else if (reply.type === "absent" || reply.type === "expired") {
      this.#theirs = undefined;
      // A host brings its table along, so it finds none only if that has lain idle.
      if (sharingOf(this.#sheet)?.me === HOST) this.#stop("expired");
      else this.#report(reply.type);
    } else if (reply.type === "refused") {
      if (reply.code === "not-your-seat") this.#sent = {};
      else if (reply.code === "too-large" || reply.code === "bad-message") {
        this.#connection.close();
        this.#theirs = undefined;
        this.#stop(reply.code);
      } else this.#report(reply.code);
    }
  }

  #stop(status: Status): void {
    this.#stoppedAt = this.#sheet.changed;
    this.#report(status);
  }

  #take(ledger: Ledger): void {
    const before = sharingOf(this.#sheet) as Sharing;
    const seat = ownSeat(before);
    const after = this.#update((sheet) => absorb(sheet, ledger));
    if (before.me !== HOST && seat !== undefined && ownSeat(after) === undefined) this.#watcher.seatLost();
    this.#soon();
  }

  readonly #soon = (): void => {
    this.#gap ??= setTimeout(
      () => {
        this.#gap = undefined;
        this.#send();
      },
      Math.max(FRAME_MS, Math.min(GAP_MS, this.#sentAt + GAP_MS - Date.now())),
    );
  };

  /** A guest sends one seat at a time: those that they have left, and then their own. */
  #pending(sharing: Sharing, theirs: Ledger): Ledger {
    const { me, ledger } = sharing;
    const fresh = news(ledger, theirs);
    if (me === HOST) return fresh;
    const own = ownSeat(sharing);
    const seats = [...new Set(Object.keys(fresh).map(seatOf))].sort((a, b) => Number(a === own) - Number(b === own));
    const changes = seats.map((seat) => news(confine(theirs, me, ownWork(sharing, seat)), theirs));
    return changes.find((change) => !isVoid(change)) ?? {};
  }

  #send(): void {
    const theirs = this.#theirs;
    const sharing = this.#update(theirs ? revise : (sheet) => sheet);
    if (!theirs) {
      if (this.#stoppedAt === undefined || this.#stoppedAt === this.#sheet.changed) return;
      this.#stoppedAt = undefined;
      return this.renew();
    }
    const pending = this.#pending(sharing, theirs);
    if (isVoid(pending)) return;
    if (sharing.me !== HOST && !mayWrite(theirs, sharing.me, pending)) {
      const after = this.#update((sheet) => withdraw(sheet, seatOf(Object.keys(pending)[0] ?? ""), theirs));
      if (ownSeat(after) !== ownSeat(sharing)) this.#watcher.seatLost();
      return;
    }
    const ledger = news(pending, this.#sent);
    if (isVoid(ledger)) return;
    this.#sent = merge(this.#sent, ledger);
    this.#sentAt = Date.now();
    this.#connection.send({ type: "change", ledger });
    clearTimeout(this.#patience);
    this.#patience = setTimeout(() => this.renew(), PATIENCE_MS);
  }
}
