// How the open table stands: the player's seat, the connection, and the next thing to do.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { changeTable } from "../../model/edits.js";
import { isEmpty, isOver } from "../../model/sheet.js";
import { hasRules } from "../../model/shelf.js";
import { sit } from "../merge/copy.js";
import { same } from "../merge/ledger.js";
import { nextOf, roundAfter } from "../merge/parts.js";
import { rivalsAt, unseatedOf } from "../merge/view.js";
import { Button } from "./button.js";
import { useTable, type SharedPad } from "./context.js";
import { Aside, Drafts } from "./drafts.js";
import { amountOf } from "./pot.js";

/** When the host removes a round or puts one back, a guest stays in the same round, whose number may have changed. */
function useSameRound(pad: SharedPad): void {
  const last = useRef(pad);
  useLayoutEffect(() => {
    const { sheet, round: before } = last.current;
    last.current = pad;
    if (pad.hosting || same(sheet.table.dropped, pad.sheet.table.dropped)) return;
    const round = roundAfter(sheet.table, pad.sheet.table, before);
    pad.open(undefined);
    pad.go(pad.seat, round);
    pad.phone.announce({ key: "roundsChanged", values: [round + 1] });
  });
}

/** The free seats, for a guest to take or to move to. */
export function FreeSeats({ onSit }: { onSit: () => void }): VNode {
  const { phone, free, own, word, change } = useTable();
  const take = (id: string): unknown => [phone.announce(), change((now) => sit(now, id)), onSit()];
  return (
    <div class="actions">
      {free.map(({ id, name }) => (
        <Button
          key={id}
          text={word(own ? "moveTo" : "sitAs", name)}
          kind={own ? "" : "primary"}
          onClick={() => take(id)}
        />
      ))}
    </div>
  );
}

export function TableBar(): VNode {
  const pad = useTable();
  const { sheet, ledger, me, hosting, own, status, word, change } = pad;
  useSameRound(pad);
  const { closed, stake, result } = sheet.table;
  const [over, free, next] = [isOver(sheet), pad.free.length, nextOf(ledger)];
  const choosing = !hosting && !own && free > 0;
  const unseated = unseatedOf(ledger).find(({ hand }) => hand === me);

  function heading(): string {
    if (closed) return word("closed");
    if (hosting) return free > 0 ? word("freeSeats", free) : word("table");
    if (result && !over) return word("hostCorrects");
    return own ? word("yourSeat", own.name) : word(choosing ? "takeSeat" : "watching");
  }

  function action(): [text: string, onClick: () => void] | undefined {
    const share = (): void => pad.open("share");
    if (hosting && closed) return [word("reopen"), () => pad.edit((now) => changeTable(now, { closed: false }))];
    // Any new copy counts as a change, which the hub takes to the server.
    if (hosting && status === "expired" && !over) return [word("reopen"), () => change((now) => ({ ...now }))];
    if (hosting) return [word("invitation"), share];
    const hasNews = own ? !over || rivalsAt(ledger, own.id).length > 0 : unseated && !unseated.claim?.granted;
    if (status !== "live" && hasNews) return [word("reply"), share];
    return next ? [word("nextGame"), () => void pad.phone.enter(next)] : undefined;
  }

  const [text, onClick] = action() ?? [];
  return (
    <section class="panel table-bar" aria-label={word("table")}>
      <div>
        <p role="status">
          <b>{heading()}</b>
          {stake && !over && <small>{word("each", amountOf(pad, stake.amount, stake.unit))}</small>}
          {!(over && ["absent", "expired"].includes(status)) && <small data-status={status}>{word(status)}</small>}
          {pad.saved && !hosting && hasRules(sheet, pad.parts) && <small>{word("resultOnly")}</small>}
        </p>
        {text && onClick && <Button text={text} kind="small" onClick={onClick} />}
      </div>
      {unseated && <p role="alert">{word("noSeat")}</p>}
      {/* The button that was pressed goes, and the next thing to do is to add cards. */}
      {choosing && <FreeSeats onSit={() => setTimeout(() => document.getElementById("add")?.focus())} />}
      {unseated && <Drafts drafts={[unseated]} />}
      {!hosting && !over && sheet.seats.every(({ id, rounds }) => id !== own?.id || rounds.every(isEmpty)) && <Aside />}
    </section>
  );
}
