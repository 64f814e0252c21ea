// Scores the open sheet, and keeps what of it is in view: a seat, a round, a dialog and a passing message.
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { deckOf } from "../model/game.js";
import { isPaperGame } from "../model/paper.js";
import { isOneRound, withoutRounds } from "../model/played.js";
import { agrees, scoreSheet, withoutPoints, type RoundScores, type SeatScore } from "../model/scores.js";
import { finalResult, isBlank, isOver, mayChange, roundCount, type Sheet } from "../model/sheet.js";
import { isRestWanted } from "../site/later.js";
import type { Session } from "../storage/session.js";
import { PadContext, type Look, type Opened, type Pad, type SetupProps } from "./context.js";
import { useModule, type LoadedGame } from "./load.js";
import { loadPaper, loadPlaying, type Playing } from "./parts.js";
import { Table } from "./table.js";

const TOAST_MS = 5000;

interface SheetProps {
  readonly loaded: LoadedGame;
  readonly sheet: Sheet;
  readonly look: Look;
  readonly session: Session;
  readonly setup: SetupProps;
}

/**
 * Another sheet, or a seat taken at a shared table, opens on the player's own seat and the latest round, even
 * an empty one. A guest who is behind the others opens on the first that is still to be entered.
 */
function useView(sheet: Sheet): [seat: number, round: number, furthest: number, go: Pad["go"]] {
  const only = sheet.local?.only?.[0];
  const key = `${sheet.id} ${only}`;
  const opening = useMemo(() => {
    const own = sheet.seats.findIndex(({ id }) => id === only);
    const reached = sheet.seats[own]?.rounds.length ?? Infinity;
    const count = roundCount(sheet);
    const round = Math.min(reached, sheet.local?.begun === count && !isOver(sheet) ? count : count - 1);
    return { key, seat: Math.max(0, own), round, furthest: round };
  }, [key]);
  const [chosen, setChosen] = useState(opening);
  const { seat, round, furthest } = chosen.key === key ? chosen : opening;
  return [
    Math.min(seat, sheet.seats.length - 1),
    Math.min(round, roundCount(sheet)),
    // A round that was begun stays on the page, empty as it is, while an earlier one is corrected.
    Math.min(furthest, roundCount(sheet)),
    (to, toRound = round) => setChosen({ key, seat: to, round: toRound, furthest: Math.max(furthest, toRound) }),
  ];
}

/** A touch fetches it, but only what the touch does shows it, so that nothing moves under the finger. */
function usePlaying(sheet: Sheet, dialog: Opened, failed: () => void): [Playing | undefined, want: () => void] {
  const unused = useRef(isRestWanted() ? undefined : sheet);
  const [asked, ask] = useState(false);
  if (asked || dialog || sheet !== unused.current) unused.current = undefined;
  return [useModule(loadPlaying, !unused.current && (dialog ?? sheet), failed), () => ask(true)];
}

export function OpenSheet({ loaded, sheet, look, session, setup }: SheetProps): VNode {
  const { parts } = loaded;
  const [dialog, open] = useState<Opened>();
  function failed(): void {
    open(undefined);
    session.notify("notLoaded");
  }
  const [playing, wantPlaying] = usePlaying(sheet, dialog, failed);
  // The scorer and the texts come with it, so all that was worked out without them is forgotten.
  const whole = useMemo(() => ({ ...loaded.game }), [loaded.game, playing]);
  const { store } = session;
  const [seat, wantedRound, furthest, go] = useView(sheet);
  const locked = isOver(sheet);
  const deck = useMemo(() => deckOf(whole, sheet.table.boxes), [whole, JSON.stringify(sheet.table.boxes)]);
  const once = useMemo(() => isOneRound(whole, deck, sheet), [deck, sheet]);
  const game = useMemo(() => (once ? withoutRounds(whole) : whole), [whole, once]);
  const shown = Math.max(roundCount(sheet), locked ? 0 : furthest + 1);
  const onPaper = useMemo(() => isPaperGame(whole, deck), [deck]);
  const paper = useModule(loadPaper, onPaper, failed);
  const provisional = game.game.inputs.length > 0 ? (paper ?? playing)?.provisional : undefined;
  const { scores, saved } = useMemo(() => {
    const now = scoreSheet(game, deck, sheet, shown);
    const result = finalResult(sheet);
    if (result && !agrees(sheet, now, result)) return { scores: withoutPoints(now), saved: result };
    return { scores: provisional?.({ game, deck, sheet }, now, onPaper) ?? now };
  }, [deck, sheet, shown, provisional]);
  const round = Math.min(wantedRound, scores.rounds.length - 1);
  const view = scores.rounds[round] as RoundScores;

  const [told, setTold] = useState<{ message: string; undoes: Sheet | undefined }>();
  useEffect(() => {
    const timer = setTimeout(() => setTold(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [told]);

  const pad: Pad = {
    ...look,
    ...loaded,
    game,
    session,
    deck,
    sheet,
    scores,
    saved,
    locked,
    onPaper,
    playing,
    wantPlaying,
    seat,
    round,
    view,
    go,
    open,
    score: view.seats[seat] as SeatScore,
    may: (owner) => !locked && mayChange(sheet, owner),
    edit(change, run) {
      const now = store.sheet;
      // What is entered from nothing is entered under the present rules.
      if (now) store.edit(change(isBlank(now) && now.game !== parts.id ? { ...now, game: parts.id } : now), run);
    },
    tell: (message, undoable) => setTold({ message, undoes: undoable ? store.sheet : undefined }),
  };

  // Once the sheet has changed again, Undo would no longer undo what the message says.
  const toast = (
    <div class="toast" role="status">
      {told && (told.undoes ?? sheet) === sheet && (
        <p>
          {told.message}
          {told.undoes && <button onClick={() => store.undo()}>{look.say("undo")}</button>}
        </p>
      )}
    </div>
  );
  return (
    <PadContext.Provider value={pad}>
      <Table dialog={dialog} setup={setup} toast={toast} paper={paper} failed={failed} />
    </PadContext.Provider>
  );
}
