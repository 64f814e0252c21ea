// The page of one open sheet.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { chooseBest, hasChoices } from "../model/best.js";
import { addSeat, changeTable } from "../model/edits.js";
import { problemOf, resultOf } from "../model/scores.js";
import { HAND, isBlank, newSheet, samePlayers, type Place, type Result } from "../model/sheet.js";
import type { Store } from "../storage/store.js";
import { dateOf, points, seatName, usePad } from "./context.js";
import { Icon, IconButton } from "./icon.js";
import { useExtras } from "./load.js";
import { Picker } from "./picker.js";
import { problemPrompt, type Prompt } from "./prompts.js";
import { SeatSheet } from "./seat.js";
import { Settled } from "./settled.js";
import type { SetupProps } from "./setup.js";
import { useSharing } from "./shared.js";
import { Standings, verdict } from "./standings.js";
import { Prompts, Total, totalOf } from "./total.js";

interface TableProps extends SetupProps {
  readonly store: Store;
  readonly notices: ComponentChildren;
  readonly toast: ComponentChildren;
}

function Seats({
  seat,
  onSelect,
  onAdd,
}: {
  seat: number;
  onSelect: (seat: number) => void;
  onAdd: () => void;
}): VNode {
  const pad = usePad();
  const { sheet, scores, say, game, locked } = pad;
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    strip.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [seat]);
  const leaders = sheet.seats.length > 1 && !isBlank(sheet) ? scores.standings?.winners : undefined;
  return (
    <nav ref={strip} class="seats" aria-label={say("players")}>
      {sheet.seats.map((_, i) => (
        <button aria-current={i === seat} onClick={() => onSelect(i)}>
          {leaders?.includes(i) && <Icon name="crown" />}
          <span>{seatName(pad, sheet, i)}</span> <b>{totalOf(pad, i)}</b>
        </button>
      ))}
      {!locked && sheet.seats.length < game.game.players.max && (
        <button class="new" onClick={onAdd}>
          <Icon name="plus" />
          {say("addPlayer")}
        </button>
      )}
    </nav>
  );
}

function Finished({ result }: { result: Result }): VNode {
  const pad = usePad();
  const { say, sheet, scores } = pad;
  const now = resultOf(sheet, scores);
  const same = JSON.stringify(now?.seats) === JSON.stringify(result.seats);
  const totals = result.seats.map(({ total }, seat) => `${seatName(pad, sheet, seat)}: ${points(total)}`).join(" · ");
  const banner = useRef<HTMLElement>(null);
  useEffect(() => banner.current?.focus(), []);
  return (
    <section ref={banner} class="finished" tabIndex={-1}>
      <Icon name="crown" />
      <h2>{(same && verdict(pad)) || totals}</h2>
      {same && verdict(pad) && <p>{totals}</p>}
      <p>{say("finishedOn", dateOf(pad, result.finished))}</p>
      {!same && <p>{say("rescored")}</p>}
    </section>
  );
}

export function Table({ store, notices, toast, ...setup }: TableProps): VNode {
  const pad = usePad();
  const { game, deck, sheet, scores, say, locked, edit, tell } = pad;
  const [selected, setSelected] = useState(0);
  const [dialog, setDialog] = useState<"setup" | "share" | "history" | Place>();
  const seat = Math.min(selected, sheet.seats.length - 1);
  const score = scores.seats[seat];
  const close = (): void => setDialog(undefined);
  const extras = useExtras(typeof dialog === "string", () => {
    close();
    tell(say("notLoaded"));
  });

  const sharing = useSharing(pad.session, dialog === "share");
  useLayoutEffect(() => setSelected(0), [sheet.id]);
  // Another tab may finish the game, or take away the seat, while its cards are being picked.
  const picking = typeof dialog === "object" && !locked && [seat, "shared"].includes(dialog.owner) ? dialog : undefined;

  function newSeat(): void {
    edit(addSeat);
    setSelected(sheet.seats.length);
  }

  function newGame(): void {
    if (!locked) tell(say("kept"));
    store.start({
      ...newSheet(pad.parts.id, sheet.table.boxes, samePlayers(sheet)),
      local: { site: pad.session.site },
    });
    scrollTo(0, 0);
  }

  function follow(leads: NonNullable<Prompt["leads"]>): void {
    if (leads === "new-seat") return newSeat();
    if (leads !== "field") return setSelected(leads);
    const field = document.querySelector(".missing");
    field?.scrollIntoView({ block: "center" });
    (field?.querySelector<HTMLElement>("input") ?? field?.querySelector<HTMLElement>("button"))?.focus();
  }

  async function makeBest(): Promise<void> {
    const optimiser = await pad.parts.optimiser().catch(() => tell(say("notLoaded")));
    // The sheet may have changed while that loaded.
    if (!optimiser || store.sheet !== sheet) return;
    try {
      const better = chooseBest({ ...game, ...optimiser }, deck, sheet, scores, seat);
      if (better) edit(() => better);
      tell(say(better ? "bestMade" : "alreadyBest"), !!better);
    } catch (error) {
      tell(problemPrompt(pad, problemOf(error)).text);
    }
  }

  const title = game.gameTitle(pad.language);
  useEffect(() => void (document.title = title), [title]);

  return (
    <>
      <Settled covered={!!picking}>
        <header class="top">
          <h1>
            <button title={say("settings")} aria-haspopup="dialog" onClick={() => setDialog("setup")}>
              <span>{title}</span>
              <Icon name="down" />
            </button>
          </h1>
          <IconButton icon="undo" label={say("undo")} disabled={!store.trail.canUndo} onClick={() => store.undo()} />
          {store.trail.canRedo && <IconButton icon="redo" label={say("redo")} onClick={() => store.redo()} />}
          <IconButton icon="share" label={say("share")} onClick={() => setDialog("share")} />
          <IconButton icon="history" label={say("history")} onClick={() => setDialog("history")} />
        </header>
        <Seats seat={seat} onSelect={setSelected} onAdd={newSeat} />
        <main>
          <div class="sheet">
            {notices}
            {locked && sheet.table.result && <Finished result={sheet.table.result} />}
            {score && <SeatSheet key={seat} seat={seat} score={score} onPick={setDialog} />}
          </div>
          <div class="dock">
            {toast}
            <Prompts seat={seat} onFollow={locked ? undefined : follow} />
            <div class="bar">
              <Total seat={seat} />
              {locked ? (
                <button class="button" onClick={() => edit((now) => changeTable(now, { reopened: true }))}>
                  {say("edit")}
                </button>
              ) : (
                score?.explanation &&
                score.rows.some(hasChoices) && (
                  <button class="button best" onClick={() => void makeBest()}>
                    <Icon name="star" />
                    {say("best")}
                  </button>
                )
              )}
              <button
                id="add"
                class="button primary"
                onClick={locked ? newGame : () => setDialog({ owner: seat, round: 0, zone: HAND })}
              >
                <Icon name="plus" />
                <span>{say(locked ? "newGame" : "addCards")}</span>
              </button>
            </div>
          </div>
          <Standings onNewGame={newGame} />
        </main>
      </Settled>
      {picking && <Picker seat={seat} place={picking} onClose={close} />}
      {dialog === "share" && sharing && <sharing.Share onClose={close} />}
      {dialog === "history" && extras && <extras.History store={store} onClose={close} />}
      {dialog === "setup" && extras && (
        <extras.Setup
          {...setup}
          onChoose={(name) => {
            close();
            setup.onChoose(name);
          }}
          onClose={close}
        />
      )}
    </>
  );
}
