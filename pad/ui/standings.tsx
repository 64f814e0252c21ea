// The table as it stands, and the end of the game.
import type { VNode } from "preact";
import type { Standing } from "../../runtime/api.js";
import { finish } from "../model/edits.js";
import { resultOf } from "../model/scores.js";
import { isBlank } from "../model/sheet.js";
import { Chart } from "./chart.js";
import { gameText, points, seatName, usePad, type Pad } from "./context.js";
import { Icon } from "./icon.js";
import { problemPrompt } from "./prompts.js";
import { Shared } from "./shared.js";
import { totalOf } from "./total.js";

interface Side {
  readonly name: string;
  readonly total: string;
  readonly members?: string;
  readonly standing?: Standing;
}

function sidesOf(pad: Pad): Side[] {
  const { sheet, scores } = pad;
  const { standings } = scores;
  const seats = sheet.seats.map((_, seat): Side => {
    const standing = standings?.seats[seat];
    return { name: seatName(pad, sheet, seat), total: totalOf(pad, seat), ...(standing && { standing }) };
  });
  const teams = (standings?.teams ?? []).map((standing): Side => ({
    name: sheet.seats[standing.seats[0] ?? 0]?.team.trim() ?? "",
    total: points(standing.total),
    members: standing.seats.map((seat) => `${seats[seat]?.name} ${seats[seat]?.total}`).join(" · "),
    standing,
  }));
  const sides = [...teams, ...seats.filter(({ standing }) => standing?.team === undefined)];
  return sides.sort((a, b) => (a.standing?.rank ?? 0) - (b.standing?.rank ?? 0));
}

/** For a side whose total another shares: the tie-breaks as far as the one that parts them, or that it is a draw. */
function tieNote(pad: Pad, { standing }: Side, sides: readonly Side[]): string {
  if (!standing) return "";
  let level = sides.flatMap((other) => other.standing ?? []).filter(({ total }) => total === standing.total);
  const notes: string[] = [];
  for (const [i, value] of standing.tieBreaks.entries()) {
    if (level.length < 2) break;
    const text = pad.game.game.tieBreaks[i]?.text;
    notes.push(`${text === undefined ? pad.say("tieBreak") : gameText(pad, text)}: ${points(value)}`);
    level = level.filter(({ tieBreaks }) => tieBreaks[i] === value);
  }
  return (level.length > 1 ? [pad.say("draw"), ...notes] : notes).join(" · ");
}

export function verdict(pad: Pad): string {
  const sides = sidesOf(pad);
  const first = sides.filter(({ standing }) => standing?.rank === 1).map(({ name }) => name);
  if (sides.length < 2 || first.length === 0) return "";
  return first.length > 1 ? `${pad.say("draw")}: ${first.join(", ")}` : pad.say("winner", first.join());
}

export function Standings({ onNewGame }: { onNewGame: () => void }): VNode {
  const pad = usePad();
  const { say, sheet, scores, locked, game } = pad;
  const sides = sidesOf(pad);
  const started = !isBlank(sheet);
  const result = started ? resultOf(sheet, scores) : undefined;
  const code = sheet.seats.length < game.game.players.min ? "seat-count" : "waiting";
  const holdUp = sheet.seats.length > 1 && !scores.standings && problemPrompt(pad, scores.problem ?? { code });

  return (
    <aside class="panel standings" aria-label={say("standings")}>
      <h2>{say("standings")}</h2>
      {sheet.seats.length === 1 && <p class="hint">{say("standingsHint")}</p>}
      <ol class="ranking" hidden={sheet.seats.length === 1}>
        {sides.map((side) => {
          const rank = started && sides.length > 1 ? side.standing?.rank : undefined;
          const note = [side.members, started && tieNote(pad, side, sides)].filter(Boolean);
          return (
            <li class={rank === 1 ? "leader" : undefined}>
              <span class="rank">{rank ?? "·"}</span>
              <span class="who">
                {side.name}
                {note.map((text) => (
                  <small>{text}</small>
                ))}
              </span>
              <b class="points">{side.total}</b>
            </li>
          );
        })}
      </ol>
      {holdUp && <p class="hint">{holdUp.text}</p>}
      <Shared place="Pot" session={pad.session} look={pad} />
      <Chart />
      {started && !locked && (
        <div class="actions">
          <button
            class="button primary"
            disabled={!result}
            onClick={() => {
              pad.edit((now) => (result ? finish(now, result) : now));
              // Asks the browser not to clear the saved games when the device runs low on space.
              if (isSecureContext) navigator.storage.persist().catch(() => {});
            }}
          >
            <Icon name="check" />
            {say("finish")}
          </button>
          <button class="button" onClick={onNewGame}>
            {say("newGame")}
          </button>
        </div>
      )}
    </aside>
  );
}
