// Keeps a device's latest tables in step with the live server, whether or not they are open, over one connection.
import type { Store } from "../../storage/store.js";
import { copiesOf, update } from "../copies.js";
import { absorb, rejoin } from "../merge/copy.js";
import type { Address } from "../merge/parts.js";
import { newKey } from "../merge/tokens.js";
import { LIMITS, type Refusal, type Reply, type Request } from "./protocol.js";
import type { Connection, Dial } from "./socket.js";
import { afterReply, nextStep, UNASKED, type LiveTable } from "./table.js";

/** One request is sent in this time, which keeps a page under the server's limit. A tap is drawn before it is sent. */
const GAP_MS = 60;
const LOOKUP_MS = 8000;

export class Hub {
  connection: Connection | undefined;
  /** Why there is no connection, unless there is one. */
  #down: "connecting" | Refusal | undefined = "connecting";
  /** By room, with the record and the key that each was joined for. */
  readonly #tables = new Map<string, { id: string; key: string; table: LiveTable }>();
  #isDue = false;

  constructor(
    readonly store: Store,
    readonly dial: Dial,
    readonly onChange: () => void,
  ) {
    store.listeners.add(() => this.#soon());
    this.#soon();
  }

  statusOf(room: string): LiveTable["status"] {
    return this.#down ?? this.#tables.get(room)?.table.status ?? "connecting";
  }

  #reset(down: "connecting" | Refusal | undefined): void {
    this.#down = down;
    for (const followed of this.#tables.values()) followed.table = UNASKED;
    this.onChange();
    this.#soon();
  }

  #hear(reply: Reply): void {
    const room = "room" in reply && reply.room;
    if (!room) return reply.type === "refused" ? this.#reset(reply.code) : undefined;
    // A tab that has slept must weigh the whole table against all that the others have stored meanwhile.
    if (reply.type === "table") this.store.refresh();
    const [copy, followed] = [copiesOf(this.store).get(room), this.#tables.get(room)];
    if (!copy || copy.id !== followed?.id) return;
    followed.table = afterReply(followed.table, reply, copy.sheet);
    const take = reply.type === "table" ? rejoin : absorb;
    if ("ledger" in reply) update(this.store, room, (now) => take(now, reply.ledger));
    this.onChange();
    this.#soon();
  }

  #soon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => {
      this.#isDue = false;
      const request = this.#next();
      if (!request) return;
      this.connection?.send(request);
      this.#soon();
    }, GAP_MS);
  }

  #next(): Request | undefined {
    const copies = copiesOf(this.store);
    const latest = new Map([...copies].slice(0, LIMITS.rooms));
    if (copies.size > 0) {
      this.connection ??= this.dial({
        opened: () => this.#reset(undefined),
        hear: (reply) => this.#hear(reply),
        lost: () => this.#reset(this.#down ?? "connecting"),
      });
    }
    if (this.#down) return undefined;
    for (const [room, { id, key }] of this.#tables) {
      if (latest.get(room)?.id === id) continue;
      this.#tables.delete(room);
      return { type: "leave", room, key: copies.has(room) ? undefined : key };
    }
    for (const [room, copy] of latest) {
      const before = this.#tables.get(room)?.table ?? UNASKED;
      const [table = before, request] = nextStep(before, copy) ?? [];
      this.#tables.set(room, { id: copy.id, key: copy.sharing.key, table });
      if (table.status !== before.status) this.onChange();
      if (request) return request;
    }
    return undefined;
  }
}

/** Asks the server for a table that this device does not have yet. Undefined if it cannot be reached. */
export function lookUp(dial: Dial, address: Address): Promise<Reply | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => answer(undefined), LOOKUP_MS);
    const opened = (): void => connection.send({ ...address, type: "join", key: newKey() });
    const connection = dial({ opened, hear: answer, lost() {} });
    function answer(reply: Reply | undefined): void {
      clearTimeout(timer);
      connection.close();
      resolve(reply);
    }
  });
}
