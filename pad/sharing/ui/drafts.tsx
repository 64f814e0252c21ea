// Rival versions of a seat: the question between them, and those that were set aside.
import type { ComponentChildren, VNode } from "preact";
import { scoreSheet } from "../../model/scores.js";
import { isEmpty, isOver, newId, type Part, type Seat } from "../../model/sheet.js";
import { cardName, gameText, points, usePad, type Pad } from "../../ui/context.js";
import { Dialog } from "../../ui/dialog.js";
import { totalOf } from "../../ui/total.js";
import { adopt, ownSeat, type Sharing } from "../merge/copy.js";
import { rivalsAt, type Draft } from "../merge/disputes.js";
import { partOf, REMOVED, seatFrom, TABLE, type Frame } from "../merge/parts.js";
import { freeSeats, holdersOf } from "../merge/rights.js";
import { HOST } from "../merge/tokens.js";
import { changeSharing, nameOf, useWords } from "./context.js";

const seatIn = ({ seat, values }: Draft): Seat => seatFrom(seat, (part) => values[part]);
const partIn = (draft: Draft): Part => (draft.seat ? seatIn(draft) : (draft.values[TABLE] as Frame).table);
const isRemoval = ({ seat, values }: Draft): boolean => values[partOf(seat, "hand")] === REMOVED;

/** What was entered, in words. */
function entriesOf(pad: Pad, { rounds }: Part): string[] {
  const entries = rounds.flatMap(({ zones, inputs }) => [
    ...Object.values(zones).flatMap((cards) =>
      cards.map(({ id }) => (pad.deck.cards.has(id) ? cardName(pad, id) : id)),
    ),
    ...Object.entries(inputs).map(([name, value]) => {
      const shown = typeof value === "boolean" ? pad.say(value ? "yes" : "no") : gameText(pad, value);
      return `${gameText(pad, name)}: ${shown}`;
    }),
  ]);
  const counts = new Map<string, number>();
  for (const entry of entries) counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return [...counts].map(([entry, count]) => (count > 1 ? `${entry} ×${points(count)}` : entry));
}

interface CardProps {
  readonly draft: Draft;
  readonly me: string;
  /** What it has that these lack is marked. */
  readonly rivals?: readonly Draft[];
  readonly children: ComponentChildren;
}

function DraftCard({ draft, me, rivals = [], children }: CardProps): VNode {
  const pad = usePad();
  const word = useWords();
  const { sheet, game, deck } = pad;
  const seat = seatIn(draft);
  const found = sheet.seats.findIndex(({ id }) => id === draft.seat);
  const index = found < 0 ? sheet.seats.length : found;
  const tried = { ...sheet, seats: sheet.seats.toSpliced(index, 1, seat) };
  const scored = draft.seat && !isRemoval(draft);
  const others = rivals.map((rival) => entriesOf(pad, partIn(rival)));
  const frame = draft.values[TABLE] as Frame | undefined;
  const title = frame
    ? [`${pad.say("players")}: ${frame.seats.length}`, frame.table.result && pad.say("finished")]
    : [nameOf(pad, seat.name, index), seat.team];
  return (
    <li class="panel draft">
      <p>
        <span>
          <b>{title.filter(Boolean).join(" · ")}</b>
          <small>{word(draft.by === me ? "fromHere" : draft.by === HOST ? "fromHost" : "fromGuest")}</small>
        </span>
        {scored && <b>{totalOf({ ...pad, sheet: tried, scores: scoreSheet(game, deck, tried) }, index)}</b>}
      </p>
      {isRemoval(draft) && <p>{word("seatRemoved")}</p>}
      <ul>
        {entriesOf(pad, partIn(draft)).map((entry) => (
          <li>{others.every((other) => other.includes(entry)) ? entry : <mark>{entry}</mark>}</li>
        ))}
      </ul>
      <div class="actions">{children}</div>
    </li>
  );
}

/** A guest settles only what is between them and the host, and only while the game is on. */
export function maySettle({ sheet }: Pad, sharing: Sharing, seat: string): boolean {
  if (sharing.me === HOST) return true;
  return seat === ownSeat(sharing) && holdersOf(sharing.ledger, seat).length === 1 && !isOver(sheet);
}

/** Where the host can put a second player who took the same seat: in an empty one, or a new one. */
function spareSeat({ sheet, game }: Pad, { ledger }: Sharing): string | undefined {
  const free = freeSeats(ledger);
  const empty = sheet.seats.find(({ id, rounds }) => free.includes(id) && rounds.every(isEmpty));
  return empty?.id ?? (!isOver(sheet) && sheet.seats.length < game.game.players.max ? newId() : undefined);
}

interface QuestionProps {
  readonly title: string;
  readonly sharing: Sharing;
  readonly seat: string;
  readonly onClose: () => void;
}

export function Question({ title, sharing, seat, onClose }: QuestionProps): VNode {
  const pad = usePad();
  const word = useWords();
  const rivals = rivalsAt(sharing.ledger, seat);
  const spare = sharing.me === HOST && holdersOf(sharing.ledger, seat).length > 1 && spareSeat(pad, sharing);

  function move(draft: Draft, to: string): void {
    const [other, ...more] = rivals.filter((rival) => rival !== draft);
    changeSharing(pad, (sheet) => adopt(other && more.length === 0 ? adopt(sheet, other) : sheet, draft, to));
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{word("disputeHint")}</p>
      <ul class="sharing">
        {rivals.map((draft) => (
          <DraftCard draft={draft} me={sharing.me} rivals={rivals}>
            <button class="button primary" onClick={() => changeSharing(pad, (sheet) => adopt(sheet, draft))}>
              {word("use")}
            </button>
            {spare && !isRemoval(draft) && (
              <button class="button" onClick={() => move(draft, spare)}>
                {word("reseat")}
              </button>
            )}
          </DraftCard>
        ))}
      </ul>
    </Dialog>
  );
}

export function Aside({ sharing, onUse }: { sharing: Sharing; onUse?: () => void }): VNode | null {
  const pad = usePad();
  const word = useWords();
  const { me } = sharing;
  const own = ownSeat(sharing);
  const drafts = sharing.aside.filter(
    (draft) => me === HOST || (draft.by === me && !isRemoval(draft)) || draft.seat === own,
  );
  if (drafts.length === 0) return null;
  return (
    <section>
      <h2>{word("aside")}</h2>
      <ul class="sharing">
        {drafts.toReversed().map((draft) => {
          const seat = me === HOST ? draft.seat : own;
          const usable = seat !== undefined && maySettle(pad, sharing, seat) && (me === HOST || !isRemoval(draft));
          const use = (): void => {
            changeSharing(pad, (sheet) => adopt(sheet, draft, seat));
            onUse?.();
          };
          return (
            <DraftCard draft={draft} me={me}>
              {usable && (
                <button class="button" onClick={use}>
                  {word("use")}
                </button>
              )}
            </DraftCard>
          );
        })}
      </ul>
    </section>
  );
}
