// The Share dialog: the ways to start, then the host's invitation or a guest's reply.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addSeat, changeLocal, changeTable } from "../../model/edits.js";
import { isEmpty, isOver } from "../../model/sheet.js";
import { writeLink } from "../../storage/link.js";
import { seatName, usePad } from "../../ui/context.js";
import { Dialog } from "../../ui/dialog.js";
import { addPlayer, hasRoom } from "../../ui/header.js";
import { Icon } from "../../ui/icon.js";
import { writeInvitation, writeReply } from "../links.js";
import { liveTable, liveUrl } from "../live/hub.js";
import { host, ownSeat, revise, setHolder, sharingOf, type Sharing } from "../merge/copy.js";
import { holdersOf } from "../merge/rights.js";
import { HOST } from "../merge/tokens.js";
import { changeSharing, useWords } from "./context.js";
import { Aside } from "./drafts.js";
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
  if (!hasRoom(pad)) return null;
  return (
    <button class="button small" onClick={() => addPlayer(pad)}>
      <Icon name="plus" />
      {pad.say("addPlayer")}
    </button>
  );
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
        <button class="button primary" onClick={invite}>
          {word("invite")}
        </button>
        <button class="button" onClick={onCopy}>
          {word("sendCopy")}
        </button>
      </div>
    </section>
  );
}

function Copy(): VNode {
  const { sheet } = usePad();
  return (
    <>
      <p>{useWords()("copyHint")}</p>
      <LinkBox write={() => writeLink(sheet)} inputs={[sheet]} />
    </>
  );
}

function Seats({ sharing }: { sharing: Sharing }): VNode {
  const pad = usePad();
  const word = useWords();
  return (
    <section>
      <h3>{word("seats")}</h3>
      <ul class="panel rows">
        {pad.sheet.seats.map(({ id }, seat) => {
          const [holder] = holdersOf(sharing.ledger, id);
          const name = seatName(pad, pad.sheet, seat);
          const action = word(holder ? "release" : "keep");
          return (
            <li key={id}>
              <span>
                {name}
                <small>{word(!holder ? "free" : holder === HOST ? "yours" : "taken")}</small>
              </span>
              <button
                class="button small"
                aria-label={`${action}: ${name}`}
                onClick={() => changeSharing(pad, (sheet) => setHolder(sheet, id, holder ? null : HOST))}
              >
                {action}
              </button>
            </li>
          );
        })}
      </ul>
      <AddPlayer />
    </section>
  );
}

function Hosting({ sharing, onClose }: { sharing: Sharing; onClose: () => void }): VNode {
  const pad = usePad();
  const word = useWords();
  const over = isOver(pad.sheet);
  // A result should open even when the server has let the table go.
  const live = !over && liveTable(pad.session)?.status === "live";

  function setUnlisted(unlisted: boolean): void {
    changeSharing(pad, (sheet) => changeLocal(sheet, { sharing: { ...sharingOf(sheet), listed: !unlisted } }));
    liveTable(pad.session)?.renew();
  }

  function closeTable(): void {
    pad.edit((sheet) => changeTable(sheet, { closed: true }));
    if (live) onClose();
  }

  return (
    <>
      <p>{word(over ? "resultHint" : live ? "liveHint" : "linkHint")}</p>
      <LinkBox write={() => writeInvitation(sharing, live)} inputs={[live || sharing.ledger]} />
      {!over && <Seats sharing={sharing} />}
      {!over && liveUrl && <Check label={word("unlisted")} on={!sharing.listed} onChange={setUnlisted} />}
      {!over && !pad.sheet.table.result && (
        <button class="button" onClick={closeTable}>
          {word("closeTable")}
        </button>
      )}
    </>
  );
}

function Replying({ sharing, seat, onClose }: { sharing: Sharing; seat: string; onClose: () => void }): VNode {
  const pad = usePad();
  const word = useWords();
  function leave(): void {
    changeSharing(pad, (sheet) => setHolder(sheet, seat, null));
    onClose();
  }
  return (
    <>
      <p>{word("replyHint")}</p>
      <LinkBox write={() => writeReply(sharing, seat)} inputs={[sharing.ledger]} />
      {!isOver(pad.sheet) && (
        <button class="button" onClick={leave}>
          {word("leave")}
        </button>
      )}
    </>
  );
}

export function Share({ onClose }: { onClose: () => void }): VNode {
  const pad = usePad();
  const word = useWords();
  const { sheet, session, say } = pad;
  const [copying, setCopying] = useState(false);
  const sharing = sharingOf(sheet);
  const seat = sharing && ownSeat(sharing);
  const hosting = sharing?.me === HOST;
  const starting = !sharing && !isOver(sheet) && pad.game.game.players.max > 1;
  const view = copying ? "copy" : starting ? "start" : hosting ? "host" : seat ? "reply" : "copy";

  // The versions in a link must be stored before it leaves, or the next edit would be their rival.
  useLayoutEffect(() => {
    if (sharing && revise(sheet) !== sheet) changeSharing(pad, revise);
  }, [sheet]);

  // The button that changes the view goes with it.
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current?.closest("dialog")?.querySelector("h2")?.focus(), [view]);

  const titles = { start: say("share"), copy: word("sendCopy"), host: word("invitation"), reply: word("reply") };
  return (
    <Dialog title={titles[view]} onClose={onClose}>
      <div ref={body} key={view} class="sharing">
        {view === "start" && <Start onCopy={() => setCopying(true)} />}
        {view === "copy" && <Copy />}
        {sharing && view === "host" && <Hosting sharing={sharing} onClose={onClose} />}
        {sharing && seat && view === "reply" && <Replying sharing={sharing} seat={seat} onClose={onClose} />}
        {sharing && <Aside sharing={sharing} onUse={onClose} />}
        {liveUrl && <Lobby session={session} look={pad} onJoin={onClose} />}
        <PasteLink onOpen={onClose} />
        {view !== "start" && view !== "copy" && (
          <button class="button" onClick={() => setCopying(true)}>
            {word("sendCopy")}
          </button>
        )}
      </div>
    </Dialog>
  );
}
