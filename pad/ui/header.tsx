// The title, undo, and the strip of seats.
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAX_SEATS } from "../../runtime/limits.js";
import { hasPlayed } from "../model/confirmed.js";
import { addSeat, changeSeat } from "../model/edits.js";
import { isBlank, mayChange } from "../model/sheet.js";
import { canLink, roundInPlay, seatName, usePad, type Pad } from "./context.js";
import { Icon, IconButton } from "./icon.js";
import { totalOf } from "./total.js";

/** Undoes or redoes, and shows the seat and round that this changed. */
function travel({ session: { store }, go, locked, sheet }: Pad, way: "undo" | "redo"): void {
  if (locked && !mayChange(sheet, "shared")) return;
  const before = store.sheet?.seats ?? [];
  store[way]();
  const after = store.sheet?.seats ?? [];
  const seat = after.findIndex((now) => !before.includes(now));
  const [was = [], is = []] = [before[seat]?.rounds, after[seat]?.rounds];
  const round = (was.length > is.length ? was : is).findLastIndex((_, i) => was[i] !== is[i]);
  if (seat >= 0) go(seat, round < 0 ? undefined : round);
}

export function Header(): VNode {
  const pad = usePad();
  const { say, open } = pad;
  const { trail } = pad.session.store;
  const title = pad.game.gameTitle(pad.language);
  useEffect(() => void (document.title = title), [title]);
  onkeydown = (event) => {
    const typing = event.target instanceof HTMLInputElement && ["text", "search"].includes(event.target.type);
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    travel(pad, event.shiftKey ? "redo" : "undo");
  };
  return (
    <header class="top">
      <h1>
        <button title={say("settings")} aria-haspopup="dialog" onClick={() => open("setup")}>
          <span>{title}</span>
          <Icon name="down" />
        </button>
      </h1>
      {trail.canRedo && <IconButton icon="redo" label={say("redo")} onClick={() => travel(pad, "redo")} />}
      <IconButton icon="undo" label={say("undo")} disabled={!trail.canUndo} onClick={() => travel(pad, "undo")} />
      {canLink() && <IconButton icon="share" label={say("share")} onClick={() => open("share")} />}
      <IconButton icon="history" label={say("history")} onClick={() => open("history")} />
    </header>
  );
}

export function hasRoom({ sheet: { seats }, game }: Pad): boolean {
  return seats.length < MAX_SEATS && seats.filter(({ left }) => !left).length < game.game.players.max;
}

export function addPlayer(pad: Pad, player = ""): void {
  const counts = pad.game.game.inputs.flatMap(({ name, fromSeats }) => (fromSeats ? name : []));
  pad.edit((now) => changeSeat(addSeat(now, counts, roundInPlay(pad)), now.seats.length, { name: player }));
}

/** Adds a player, and shows that seat. */
export function newSeat(pad: Pad): void {
  addPlayer(pad);
  pad.go(pad.sheet.seats.length, roundInPlay(pad));
}

export function SeatName({ seat }: { seat: number }): VNode {
  const pad = usePad();
  return (
    <span data-number={pad.sheet.seats[seat]?.name.trim() ? undefined : seat + 1}>
      {seatName(pad, pad.sheet, seat)}
    </span>
  );
}

/** Where the lowest total wins, an empty seat ranks first. It leads nothing until the game is over. */
export function canLead({ sheet, scores, locked }: Pad, seat: number): boolean {
  return locked || scores.rounds.some((_, round) => hasPlayed(sheet, seat, round));
}

/** A player's name and total, with a sign for the lead or, unless `quiet`, for a fault. */
export function Standing({ seat, quiet }: { seat: number; quiet?: boolean }): VNode {
  const pad = usePad();
  const { sheet, scores, saved } = pad;
  const ranks = isBlank(sheet) ? [] : ((saved ?? scores.standings)?.seats.map(({ rank }) => rank) ?? []);
  const leads = ranks[seat] === 1 && ranks.some((rank) => rank > 1) && canLead(pad, seat);
  return (
    <>
      {!quiet && pad.playing?.faultsOf(pad, seat, pad.round).length ? (
        <Icon name="warning" />
      ) : (
        leads && <Icon name="crown" />
      )}
      <SeatName seat={seat} /> <b>{totalOf(pad, seat)}</b>
    </>
  );
}

export function Seats(): VNode {
  const pad = usePad();
  const { sheet, say, seat } = pad;
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    strip.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [seat]);
  return (
    <nav class="seats" aria-label={say("players")}>
      <div ref={strip}>
        {sheet.seats.map((_, i) => (
          <button
            aria-current={i === seat}
            onClick={() => {
              pad.go(i);
              // From the standings at the foot of a phone's page, this is the way back.
              if ((document.querySelector(".sheet")?.getBoundingClientRect().bottom ?? 0) < innerHeight / 2)
                scrollTo(0, 0);
            }}
          >
            <Standing seat={i} />
          </button>
        ))}
      </div>
      {pad.may("shared") && hasRoom(pad) && (
        <button class={sheet.seats.length > 1 ? "new short" : "new"} onClick={() => newSeat(pad)}>
          <Icon name="plus" />
          <span>{say("addPlayer")}</span>
        </button>
      )}
    </nav>
  );
}
