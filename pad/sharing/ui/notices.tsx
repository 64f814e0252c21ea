// What sharing draws above the sheet: its news, the lobby, and how the open table stands.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changeTable } from "../../model/edits.js";
import { isBlank, isOver } from "../../model/sheet.js";
import { seatName, usePad, type Pad } from "../../ui/context.js";
import { IconButton } from "../../ui/icon.js";
import type { SharedProps } from "../../ui/shared.js";
import { keepLive, liveTable, liveUrl } from "../live/hub.js";
import { ownSeat, setHolder, sharingOf, type Sharing } from "../merge/copy.js";
import { disputedSeats } from "../merge/disputes.js";
import { shown } from "../merge/ledger.js";
import { partOf } from "../merge/parts.js";
import { holdersOf } from "../merge/rights.js";
import { HOST } from "../merge/tokens.js";
import { announce, announced } from "../news.js";
import { changeSharing, nameOf, useWords } from "./context.js";
import { Aside, maySettle, Question } from "./drafts.js";
import { Lobby } from "./lobby.js";
import { Share } from "./share.js";

function News({ session, look }: SharedProps): VNode | null {
  const word = useWords();
  const news = announced.get(session);
  if (!news) return null;
  const { key, seat, offer } = news;
  const dismiss = (): void => announce(session, undefined);
  return (
    <div class="notice" role="alert">
      <p>{word(key, seat ? nameOf(look, ...seat) : "")}</p>
      {offer && (
        <button
          class="button small"
          onClick={() => {
            dismiss();
            offer.take();
          }}
        >
          {word(offer.key)}
        </button>
      )}
      <IconButton icon="close" label={look.say("close")} onClick={dismiss} />
    </div>
  );
}

function Dispute({ sharing, seat }: { sharing: Sharing; seat: string }): VNode {
  const pad = usePad();
  const word = useWords();
  const [asking, setAsking] = useState(false);
  const { seats } = pad.sheet;
  const index = seats.findIndex(({ id }) => id === seat);
  const name = (shown(sharing.ledger, partOf(seat, "name"), sharing.me) ?? "") as string;
  const title = word("dispute", seat ? nameOf(pad, name, index < 0 ? seats.length : index) : word("table"));
  const settles = maySettle(pad, sharing, seat);
  return (
    <>
      <div class="notice" role="alert">
        <p>{settles ? title : `${title}. ${word("hostDecides")}`}</p>
        {settles && (
          <button class="button small" onClick={() => setAsking(true)}>
            {word("compare")}
          </button>
        )}
      </div>
      {asking && settles && <Question {...{ title, sharing, seat }} onClose={() => setAsking(false)} />}
    </>
  );
}

function TableBar({ sharing }: { sharing: Sharing }): VNode {
  const pad = usePad();
  const word = useWords();
  const { sheet, session } = pad;
  const [dialog, setDialog] = useState(false);
  const hosting = sharing.me === HOST;
  const over = isOver(sheet);
  const own = sheet.seats.findIndex(({ id }) => id === ownSeat(sharing));
  const free = over
    ? []
    : [...sheet.seats.entries()].filter(([, { id }]) => holdersOf(sharing.ledger, id).length === 0);
  const choosing = !hosting && own < 0 && free.length > 0;
  const status = liveTable(session)?.status ?? (liveUrl ? "otherTab" : "byLink");

  function heading(): string {
    if (sheet.table.closed) return word("closed");
    if (hosting) return free.length > 0 ? word("freeSeats", free.length) : word("table");
    return own >= 0 ? word("yourSeat", seatName(pad, sheet, own)) : word(choosing ? "takeSeat" : "watching");
  }

  function sit(seat: string): void {
    announce(session, undefined);
    changeSharing(pad, (now) => setHolder(now, seat, sharing.me));
    // The button that was pressed goes, and the next thing to do is to add cards.
    setTimeout(() => document.getElementById("add")?.focus());
  }

  const reopen = (): void => pad.edit((now) => changeTable(now, { closed: false }));
  const dormant = hosting && (sheet.table.closed || (status === "expired" && !over));
  const sends = hosting || (own >= 0 && status !== "live" && !over);
  return (
    <section class="panel table-bar" aria-label={word("table")}>
      <div>
        <p role="status">
          <b>{heading()}</b>
          {!(over && status !== "live" && liveUrl) && <small data-status={status}>{word(status)}</small>}
        </p>
        {(dormant || sends) && (
          <button class="button small" onClick={dormant ? reopen : () => setDialog(true)}>
            {word(dormant ? "reopen" : hosting ? "invitation" : "reply")}
          </button>
        )}
      </div>
      {choosing && (
        <div class="actions">
          {free.map(([seat, { id }]) => (
            <button key={id} class="button primary" onClick={() => sit(id)}>
              {word("sitAs", seatName(pad, sheet, seat))}
            </button>
          ))}
        </div>
      )}
      {!hosting && !over && !sheet.seats[own]?.rounds.some(({ out }) => !out) && <Aside sharing={sharing} />}
      {dialog && <Share onClose={() => setDialog(false)} />}
    </section>
  );
}

export function Notices({ session, look }: SharedProps): VNode {
  // There is none until a game is chosen.
  const sheet = (usePad() as Pad | undefined)?.sheet;
  const sharing = sharingOf(sheet);
  useEffect(() => keepLive(session), []);
  const between = !sheet || isOver(sheet) || (!sharing && isBlank(sheet));
  return (
    <>
      <News session={session} look={look} />
      {liveUrl && between && <Lobby session={session} look={look} />}
      {sharing && <TableBar key={sharing.room} sharing={sharing} />}
      {sharing && disputedSeats(sharing.ledger).map((seat) => <Dispute key={seat} sharing={sharing} seat={seat} />)}
    </>
  );
}
