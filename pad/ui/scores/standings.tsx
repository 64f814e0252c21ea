// The table as it stands.
import type { ComponentChildren, VNode } from "preact";
import { hasPlayed } from "../../model/confirmed.js";
import { resultOf } from "../../model/scores.js";
import { isBlank, sitsOut } from "../../model/sheet.js";
import { classes, gameText, points, seatName, usePad, type Pad } from "../context.js";
import { canLead } from "../header.js";
import { Icon } from "../icon.js";
import { faultsOf, problemPrompt } from "../prompts.js";
import { totalOf } from "../total.js";
import { newGame } from "./afterwards.js";
import { tryTo } from "./doubts.js";
import { ScoreSheet } from "./score-sheet.js";
import { sidesOf, winsOf, type Side } from "./sides.js";
import { Stake } from "./stake.js";
import { Unhurried } from "./unhurried.js";

/** For a side whose total another shares: the tie-breaks as far as the one that parts them, or that it is a draw. */
function tieNote(pad: Pad, side: Side, sides: readonly Side[]): string {
  const { teams = [], seats = [] } = pad.scores.standings ?? {};
  const breaksOf = ({ seats: [seat = 0] }: Side): readonly number[] =>
    (teams.find((team) => team.seats.includes(seat)) ?? seats[seat])?.tieBreaks ?? [];
  const hasWon = (one: Side): boolean => winsOf(pad, one).length > 0;
  let level = sides.filter((other) => other.total === side.total && hasWon(other) === hasWon(side));
  const notes: string[] = [];
  for (const [i, value] of breaksOf(side).entries()) {
    if (level.length < 2) break;
    const text = pad.game.game.tieBreaks[i]?.text;
    notes.push(`${text === undefined ? pad.say("tieBreak") : gameText(pad, text)}: ${points(value)}`);
    level = level.filter((other) => breaksOf(other)[i] === value);
  }
  const drawn = sides.some((other) => other !== side && other.rank === side.rank);
  return (drawn ? [pad.say("draw"), ...notes] : notes).join(" · ");
}

function Line({
  rank,
  leads,
  name,
  notes = [],
  total,
}: {
  rank?: number;
  leads?: boolean;
  name: string;
  notes?: readonly unknown[];
  total: string;
}): VNode {
  return (
    <li class={classes(leads && "leader")}>
      <span class="rank">{rank ?? "·"}</span>
      <span class="who">
        {name}
        {notes.map((text) => typeof text === "string" && text && <small>{text}</small>)}
      </span>
      <b class="points">{total}</b>
    </li>
  );
}

function Ranking(): VNode {
  const pad = usePad();
  const { sheet, scores, game } = pad;
  const result = pad.saved ?? resultOf(sheet, scores);
  const sides = result && !isBlank(sheet) ? sidesOf(pad, result) : [];
  const stuck = Math.max(
    0,
    scores.rounds.findIndex(({ standings }) => !standings),
  );
  // Those who have yet to enter anything are level, but have not drawn.
  const isAtEnd = ({ seats }: Side): boolean =>
    pad.locked || (scores.over && seats.some((seat) => hasPlayed(sheet, seat, scores.played - 1)));
  // Somebody who has just joined plays the round that is still empty.
  const latest = (pad.locked ? scores.played : scores.rounds.length) - 1;
  const code = sheet.seats.length < game.game.players.min ? "seat-count" : "waiting";
  return (
    <>
      <ol class="ranking">
        {sides.map((side) => {
          const faults = side.seats.flatMap((seat) => faultsOf(pad, seat, scores.played - 1).map(({ text }) => text));
          const out = side.seats.every((seat) => sitsOut(sheet, seat, latest));
          const wins = winsOf(pad, side).map((name) => gameText(pad, name));
          const notes = [
            side.members,
            out && pad.say("sitsOut"),
            ...wins,
            isAtEnd(side) && tieNote(pad, side, sides),
            ...faults,
          ];
          const leads = side.rank === 1 && side.seats.some((seat) => canLead(pad, seat));
          return <Line {...side} leads={leads} notes={notes} total={points(side.total)} />;
        })}
        {sides.length === 0 &&
          sheet.seats.map((_, seat) => <Line name={seatName(pad, sheet, seat)} total={totalOf(pad, seat)} />)}
      </ol>
      {!result && <p class="hint">{problemPrompt(pad, scores.rounds[stuck]?.problem ?? { code }, stuck).text}</p>}
    </>
  );
}

/** `children` is the table of rounds, in a game that has them. */
export function Standings({ children }: { children: ComponentChildren }): VNode {
  const pad = usePad();
  const { say, sheet } = pad;
  const started = !isBlank(sheet);
  // The paper has every rule's points, unless it has rounds in their place.
  const isOnPaper = pad.onPaper && !(pad.game.game.rounds && pad.game.game.rules.length > 1);
  return (
    <>
      {sheet.seats.length > 1 && <Ranking />}
      {started && !pad.locked && (
        <div class="actions">
          {pad.may("shared") && (
            <button class="button primary" onClick={() => tryTo(pad, "finish")}>
              <Icon name="check" />
              {say("finish")}
            </button>
          )}
          <button class="button" onClick={() => newGame(pad)}>
            {say("newGame")}
          </button>
        </div>
      )}
      <Stake />
      {!pad.saved && children}
      {started && !pad.saved && !isOnPaper && (
        <Unhurried>
          <ScoreSheet />
        </Unhurried>
      )}
    </>
  );
}
