// The Share dialog: the ways to start, then the host's invitation or a guest's reply.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addSeat, changeTable } from "../../model/edits.js";
import { isEmpty, isOver } from "../../model/sheet.js";
import { writeLink } from "../../storage/link.js";
import { seatName, usePad, type Pad } from "../../ui/context.js";
import { Dialog } from "../../ui/dialog.js";
import { addPlayer, hasRoom } from "../../ui/header.js";
import { writeLiveInvitation, writeReply } from "../links.js";
import { seatHand, sit, takeOver, type Change } from "../merge/copy.js";
import { isVoid } from "../merge/ledger.js";
import { ownWork } from "../merge/parts.js";
import { host, sharingOf } from "../merge/sheet.js";
import { HOST } from "../merge/tokens.js";
import { FreeSeats } from "./bar.js";
import { Button } from "./button.js";
import { liveUrl, useTable, useWords } from "./context.js";
import { Aside, Unseated } from "./drafts.js";
import { LinkBox, PasteLink } from "./link.js";
import { Lobby } from "./lobby.js";

function Check({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

function AddPlayer(): VNode | null {
  const pad = usePad();
  return hasRoom(pad) ? <Button text={pad.say("addPlayer")} kind="small" onClick={() => addPlayer(pad)} /> : null;
}

function Start({ onCopy }: { onCopy: () => void }): VNode {
  const pad = usePad();
  const word = useWords();
  const { sheet, session } = pad;
  const [held, setHeld] = useState(() => {
    const entered = sheet.seats.filter(({ rounds }) => !rounds.every(isEmpty));
    return (entered.length > 0 ? entered : sheet.seats.slice(0, 1)).map(({ id }) => id);
  });
  const [unlisted, setUnlisted] = useState(false);

  function invite(): void {
    const { store } = session;
    if (store.open === undefined || !store.sheet) return;
    // A lone hand gets a seat to offer.
    store.replace(store.open, host(store.sheet.seats.length > 1 ? store.sheet : addSeat(store.sheet), held, !unlisted));
  }

  return (
    <section>
      <p>{word("inviteHint")}</p>
      <fieldset>
        <legend>{word("keptSeats")}</legend>
        {sheet.seats.map(({ id }, seat) => (
          <Check
            label={seatName(pad, sheet, seat)}
            on={held.includes(id)}
            onChange={(on) => setHeld(on ? [...held, id] : held.filter((other) => other !== id))}
          />
        ))}
        <AddPlayer />
      </fieldset>
      {liveUrl && <Check label={word("unlisted")} on={unlisted} onChange={setUnlisted} />}
      <div class="actions">
        <Button text={word("invite")} kind="primary" onClick={invite} />
        <Button text={word("sendCopy")} onClick={onCopy} />
      </div>
    </section>
  );
}

function Seats(): VNode {
  const { seats, word, change } = useTable();
  return (
    <section>
      <h3>{word("seats")}</h3>
      <ul class="panel rows">
        {seats.map(({ id, name, holder }) => {
          const action = (key: "keep" | "release", act: Change): VNode => (
            <button class="button small" aria-label={`${word(key)}: ${name}`} onClick={() => change(act)}>
              {word(key)}
            </button>
          );
          return (
            <li key={id}>
              <span>
                {name}
                <small>{word(!holder ? "free" : holder === id ? "yours" : "taken")}</small>
              </span>
              {holder !== id && action("keep", (now) => takeOver(now, id))}
              {holder && action("release", (now) => seatHand(now, holder, null))}
            </li>
          );
        })}
      </ul>
      <AddPlayer />
    </section>
  );
}

function Hosting({ onClose }: { onClose: () => void }): VNode {
  const pad = useTable();
  const { sheet, phone, word, change } = pad;
  const [over, live] = [isOver(sheet), pad.status === "live"];
  // A result's link may be opened when the server has let the table go. A code is scanned at once.
  const write = (): Promise<string>[] => [
    ...(over || !live ? [phone.invitation(sheet, pad)] : []),
    ...(live ? [writeLiveInvitation(pad)] : []),
  ];
  const closeTable = (): unknown => [pad.edit((now) => changeTable(now, { closed: true })), live && onClose()];
  const setUnlisted = (unlisted: boolean): void => change((now) => ({ ...now, listed: !unlisted }));
  return (
    <>
      <LinkBox
        hint={word(over ? "resultHint" : live ? "liveHint" : "linkHint")}
        write={write}
        of={[live, (over || !live) && pad.ledger]}
      />
      {!over && <Seats />}
      <Unseated />
      {!over && liveUrl && <Check label={word("unlisted")} on={!pad.listed} onChange={setUnlisted} />}
      {!over && !sheet.table.result && <Button text={word("closeTable")} onClick={closeTable} />}
    </>
  );
}

/** Live, the reply is only a fallback, and comes last. */
function Replying({ onClose }: { onClose: () => void }): VNode {
  const pad = useTable();
  const { word } = pad;
  const live = pad.status === "live";
  const reply = (
    <LinkBox hint={word(live ? "sentHint" : "replyHint")} write={() => [writeReply(pad)]} of={[pad.ledger]} />
  );
  const seats = pad.own && !isOver(pad.sheet) && (
    <>
      <FreeSeats onSit={onClose} />
      <Button text={word("leave")} onClick={() => [pad.change((now) => sit(now, null)), onClose()]} />
    </>
  );
  return <>{live ? [seats, reply] : [reply, seats]}</>;
}

function viewOf({ sheet, game }: Pad): "start" | "invitation" | "reply" | "sendCopy" {
  const sharing = sharingOf(sheet);
  if (!sharing) return !isOver(sheet) && game.game.players.max > 1 ? "start" : "sendCopy";
  const { ledger, me } = sharing;
  return me === HOST ? "invitation" : isVoid(ownWork(ledger, me)) ? "sendCopy" : "reply";
}

export function Share({ onClose }: { onClose: () => void }): VNode {
  const pad = usePad();
  const word = useWords();
  const { sheet, session, say } = pad;
  const [copying, setCopying] = useState(false);
  const view = copying ? "sendCopy" : viewOf(pad);

  // The button that changes the view goes with it.
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.closest("dialog")?.querySelector("h2")?.focus(), [view]);

  return (
    <Dialog title={view === "start" || (view === "reply" && liveUrl) ? say("share") : word(view)} onClose={onClose}>
      <div ref={body} key={view} class="sharing">
        {view === "start" && <Start onCopy={() => setCopying(true)} />}
        {view === "sendCopy" && <LinkBox hint={word("copyHint")} write={() => [writeLink(sheet)]} of={[sheet]} />}
        {view === "invitation" && <Hosting onClose={onClose} />}
        {view === "reply" && <Replying onClose={onClose} />}
        {sharingOf(sheet) && <Aside onUse={onClose} />}
        {liveUrl && <Lobby session={session} look={pad} onJoin={onClose} />}
        <PasteLink onOpen={onClose} />
        {view !== "start" && view !== "sendCopy" && <Button text={word("sendCopy")} onClick={() => setCopying(true)} />}
      </div>
    </Dialog>
  );
}
