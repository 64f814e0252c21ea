// The tables that are open on the live server, oldest first.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SharedProps } from "../../ui/shared.js";
import type { Listing } from "../live/protocol.js";
import { nextOf } from "../merge/parts.js";
import { sharingOf } from "../merge/sheet.js";
import { nameOf, phoneOf, useWords } from "./context.js";
import { amountOf } from "./pot.js";

export function Lobby({ session, look, onJoin }: SharedProps & { onJoin?: () => void }): VNode | null {
  const word = useWords();
  const [tables, setTables] = useState<readonly Listing[]>([]);
  const phone = phoneOf(session);
  useEffect(() => {
    const connection = phone.dial?.({
      opened: () => connection?.send({ type: "lobby" }),
      hear: (reply) => reply.type === "lobby" && setTables(reply.tables),
      lost: () => setTables([]),
    });
    return () => connection?.close();
  }, []);

  const enter = (room: string): unknown => [phone.announce(), onJoin?.(), phone.enter({ room })];
  const open = sharingOf(session.store.sheet);
  // The next game has a button of its own.
  const here = open ? [open.room, nextOf(open.ledger)?.room] : [];
  const others = tables.filter(({ room }) => !here.includes(room));
  if (others.length === 0) return null;
  return (
    <section class="lobby" aria-label={word("lobby")}>
      <h2>{word("lobby")}</h2>
      <ul class="panel rows">
        {others.map(({ room, game, names, free, stake }) => (
          <li key={room}>
            <button onClick={() => enter(room)}>
              <b>{names.map((name, seat) => nameOf(look, name, seat)).join(", ")}</b>
              <small>
                {[
                  session.shelf.size > 1 && (session.shelf.get(game)?.id.title ?? game),
                  word("freeSeats", free),
                  stake && word("each", amountOf(look, stake.amount, stake.unit)),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
