// What sharing draws above the sheet: its news, the lobby, and its questions.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isBlank, isOver } from "../../model/sheet.js";
import { usePad, type Pad } from "../../ui/context.js";
import { Dialog } from "../../ui/dialog.js";
import { IconButton } from "../../ui/icon.js";
import { Notice } from "../../ui/notices.js";
import type { SharedProps } from "../../ui/shared.js";
import { same } from "../merge/ledger.js";
import { sharingOf } from "../merge/sheet.js";
import { disputedSeats, waitingOf } from "../merge/view.js";
import { TableBar } from "./bar.js";
import { Button } from "./button.js";
import { liveUrl, nameOf, phoneOf, useTable, useWords } from "./context.js";
import { guestName, Rivals, Unseated } from "./drafts.js";
import { CopyLink } from "./link.js";
import { Lobby } from "./lobby.js";
import { amountOf } from "./pot.js";

function News({ session, look }: SharedProps): VNode | null {
  const word = useWords();
  const phone = phoneOf(session);
  if (!phone.news) return null;
  const { key, values = [], offer, link } = phone.news;
  const said =
    "seat" in values ? [nameOf(look, session.store.sheet?.seats[values.seat]?.name ?? "", values.seat)] : values;
  return (
    <div class="notice" role="alert">
      <div class="sharing">
        <p>{word(key, ...said)}</p>
        {link && <CopyLink url={new URL(link, location.href).href} />}
      </div>
      {offer && <Button text={word(offer.key)} kind="small" onClick={() => [phone.announce(), offer.take()]} />}
      <IconButton icon="close" label={look.say("close")} onClick={() => phone.announce()} />
    </div>
  );
}

function Question({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const { sheet, word } = useTable();
  const [asking, setAsking] = useState(false);
  // It puts the result in doubt, and the page has scrolled past it to the winner.
  useEffect(() => {
    if (isOver(sheet)) scrollTo(0, 0);
  }, []);
  return (
    <>
      <Notice text={title}>
        <Button text={word("compare")} kind="small" onClick={() => setAsking(true)} />
      </Notice>
      {asking && (
        <Dialog title={title} onClose={() => setAsking(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

function Questions(): VNode {
  const pad = useTable();
  const { sheet, ledger, seats, hosting, own, status, word, change } = pad;
  const { stake } = sheet.table;
  const names = hosting ? waitingOf(ledger).map((draft) => guestName(pad, draft)) : [];
  return (
    <>
      {own && !same(stake, pad.stake) && (
        <Notice text={word("stakeChanged", stake ? amountOf(pad, stake.amount, stake.unit) : word("noStake"))}>
          <Button text={pad.say("ok")} kind="small" onClick={() => change((now) => ({ ...now, stake }))} />
        </Notice>
      )}
      {names.length > 0 && (
        <Question title={word("unseated", names.join(", "))}>
          <Unseated />
        </Question>
      )}
      {disputedSeats(ledger).map((seat) => {
        if (!hosting && seat !== own?.id) return null;
        const title = word("dispute", seats.find(({ id }) => id === seat)?.name ?? word("table"));
        // Once the game is over it is for the host to choose, who may not have this version yet.
        if (hosting || !isOver(sheet))
          return (
            <Question key={seat} title={title}>
              <Rivals seat={seat} />
            </Question>
          );
        return <Notice text={`${title}. ${word(status === "live" ? "hostDecides" : "sendYours")}`} />;
      })}
    </>
  );
}

export function Notices({ session, look }: SharedProps): VNode {
  // There is none until a game is chosen.
  const sheet = (usePad() as Pad | undefined)?.sheet;
  const between = !sheet || isOver(sheet) || (!sharingOf(sheet) && isBlank(sheet));
  return (
    <>
      <News session={session} look={look} />
      {liveUrl && between && <Lobby session={session} look={look} />}
      {sheet && sharingOf(sheet) && [<TableBar key={sheet.id} />, <Questions />]}
    </>
  );
}
