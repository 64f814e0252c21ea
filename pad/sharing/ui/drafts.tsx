// Entries that the sheet does not show: rival versions, guests without a seat, and what was set aside.
import type { ComponentChildren, VNode } from "preact";
import { scoreSheet } from "../../model/scores.js";
import { EMPTY, isOver, newSeat, type Area } from "../../model/sheet.js";
import { seatName } from "../../ui/context.js";
import { addPlayer, hasRoom } from "../../ui/header.js";
import { totalOf } from "../../ui/total.js";
import { adopt, discard, seatHand } from "../merge/copy.js";
import { same } from "../merge/ledger.js";
import { FINAL, isRound, roundIds, seatFrom, valuesOf, type Frame } from "../merge/parts.js";
import { HOST } from "../merge/tokens.js";
import { asideOf, rivalsAt, unseatedOf, type Draft } from "../merge/view.js";
import { Button } from "./button.js";
import { useTable, type SharedPad } from "./context.js";
import { entriesOf, type Entry } from "./entries.js";

interface DraftsProps {
  readonly drafts: readonly Draft[];
  /** Where they are rivals, what one has that another lacks is marked. */
  readonly rivals?: readonly Draft[];
  readonly actions?: (draft: Draft) => ComponentChildren;
}

export const guestName = ({ word }: SharedPad, { values, satAs }: Draft): string =>
  (values["name"] as string | null) || (satAs ? word("satAs", satAs) : word("aGuest"));

function DraftCard({ draft, rivals = [], actions }: DraftsProps & { draft: Draft }): VNode {
  const pad = useTable();
  const { sheet, game, deck, say, word, me } = pad;
  const ids = roundIds(sheet.table);
  const index = sheet.seats.findIndex(({ id }) => id === draft.seat);
  const base = sheet.seats[index] ?? newSeat();
  const seat = seatFrom(base.id, { ...valuesOf(base, ids), ...draft.values }, ids);
  const tried = { ...sheet, seats: sheet.seats.map((other) => (other === base ? seat : other)) };
  const frame = draft.values["frame"] as Frame | undefined;
  const name = frame
    ? `${say("players")}: ${frame.seats.length}${frame.table.result ? ` · ${say("finished")}` : ""}`
    : index < 0
      ? guestName(pad, draft)
      : seatName(pad, tried, index);
  const entriesAt = ({ values }: Draft, field: string): Entry[] =>
    (field === "frame" ? (values[field] as Frame).table.rounds : [(values[field] ?? EMPTY) as Area]).flatMap((area) =>
      entriesOf(pad, area),
    );
  const source =
    draft.by === me ? "fromHere" : draft.by === HOST ? "fromHost" : draft.by === FINAL ? "atFinish" : "fromGuest";
  const titleOf = (field: string): string =>
    ids.includes(field) ? say("round", ids.indexOf(field) + 1) : word("removedRound");
  return (
    <li class="panel draft">
      <p>
        <span>
          <b>{[name, seat.team, seat.left && say("sitsOut")].filter(Boolean).join(" · ")}</b>
          <small>{word(source)}</small>
        </span>
        {index >= 0 && <b>{totalOf({ ...pad, saved: undefined, scores: scoreSheet(game, deck, tried) }, index)}</b>}
      </p>
      {Object.keys(draft.values)
        .filter((field) => isRound(field) || field === "frame")
        .map((field) => (
          <ul>
            {game.game.rounds && !frame && (
              <li>
                <small>{titleOf(field)}</small>
              </li>
            )}
            {entriesAt(draft, field).map((entry) => {
              const isCommon = rivals.every((rival) => entriesAt(rival, field).some((other) => same(other, entry)));
              const text = entry[1] && (!isCommon || !rivals[0]) ? `${entry[0]} (${entry[1]})` : entry[0];
              return <li>{isCommon ? text : <mark>{text}</mark>}</li>;
            })}
          </ul>
        ))}
      <div class="actions">{actions?.(draft)}</div>
    </li>
  );
}

export function Drafts(props: DraftsProps): VNode {
  return (
    <ul class="sharing">
      {props.drafts.map((draft) => (
        <DraftCard {...props} draft={draft} />
      ))}
    </ul>
  );
}

export function Rivals({ seat }: { seat: string }): VNode {
  const { ledger, word, change } = useTable();
  const rivals = rivalsAt(ledger, seat);
  const choose = (draft: Draft): VNode => (
    <Button text={word("use")} kind="primary" onClick={() => change((now) => adopt(now, draft))} />
  );
  return (
    <>
      <p>{word("disputeHint")}</p>
      <Drafts drafts={rivals} rivals={rivals} actions={choose} />
    </>
  );
}

/** For the host, who can give each a free seat, the one that they asked for, or a new one. */
export function Unseated(): VNode {
  const pad = useTable();
  const { sheet, ledger, seats, free, word, change } = pad;
  function offers({ hand, claim, satAs }: Draft): ComponentChildren {
    const asked = seats.find(({ id }) => id === claim?.seat);
    const give = (seat: string | null): void => change((now) => seatHand(now, hand, seat));
    function giveNew(): void {
      // The name of a seat that was removed comes back with its guest. One that is still there is somebody else's.
      addPlayer(pad, asked ? "" : (satAs ?? ""));
      give(pad.session.store.sheet?.seats.at(-1)?.id ?? null);
    }
    return [
      free.map(({ id, name }) => <Button text={word("giveSeat", name)} kind="primary" onClick={() => give(id)} />),
      !isOver(sheet) && asked && <Button text={word("giveInstead", asked.name)} onClick={() => give(asked.id)} />,
      !isOver(sheet) && hasRoom(pad) && <Button text={word("giveNew")} onClick={giveNew} />,
      !claim?.granted && <Button text={word("giveNone")} onClick={() => give(null)} />,
    ];
  }
  return <Drafts drafts={unseatedOf(ledger)} actions={offers} />;
}

export function Aside({ onUse }: { onUse?: () => void }): VNode | null {
  const { sheet, ledger, me, hosting, round, say, word, change } = useTable();
  const drafts = asideOf(ledger).filter(({ hand }) => hosting || hand === me);
  function offers(draft: Draft): ComponentChildren {
    const { seat, kept } = draft;
    const usable = seat !== undefined && (hosting || !isOver(sheet)) && rivalsAt(ledger, seat).length === 0;
    const use = (): unknown => [change((now) => adopt(now, draft, round)), onUse?.()];
    return [
      usable && <Button text={kept ? word("use") : word("useIn", round + 1)} onClick={use} />,
      kept && <Button text={say("discard")} onClick={() => change((now) => discard(now, draft))} />,
    ];
  }
  if (drafts.length === 0) return null;
  return (
    <section>
      <h2>{word("aside")}</h2>
      <Drafts drafts={drafts.toReversed()} actions={offers} />
    </section>
  );
}
