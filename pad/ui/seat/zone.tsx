// One list of cards: the hand, or a zone.
import type { ComponentChildren, VNode } from "preact";
import { batchesOf, subtotals, type Batches } from "../../model/batches.js";
import { setCards } from "../../model/edits.js";
import type { ZoneNeed } from "../../model/needs.js";
import type { Row } from "../../model/rows.js";
import { HAND } from "../../model/sheet.js";
import { Boxes } from "../boxes.js";
import { classes, gameText, handPlace, points, usePad, zoneName, type Picking } from "../context.js";
import { Icon } from "../icon.js";
import { CardRows } from "./card-row.js";

export function AddButton({ name, request }: { name: string; request: Picking }): VNode | false {
  const { say, open, may } = usePad();
  return (
    may(request.place.owner) && (
      <button class="button small" aria-label={`${say("add")}: ${name}`} onClick={() => open(request)}>
        <Icon name="plus" />
        {say("add")}
      </button>
    )
  );
}

function EmptyHand(): VNode {
  const pad = usePad();
  const { say } = pad;
  return (
    <div class="empty">
      <span class="fan" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      <h3>{say("emptyTitle")}</h3>
      {pad.may(pad.seat) && (
        <>
          <p>{say(pad.game.game.cardOrderCounts ? "orderHint" : "emptyHint")}</p>
          <button class="button primary" onClick={() => pad.open({ place: handPlace(pad) })}>
            <Icon name="plus" />
            {say("addCards")}
          </button>
          <Boxes />
        </>
      )}
    </div>
  );
}

function Batched({ batches, rows }: { batches: Batches; rows: readonly Row[] }): VNode {
  const pad = usePad();
  const sums = pad.score.explanation && subtotals(batches, pad.view)[pad.seat];
  return (
    <>
      <CardRows rows={rows.filter(({ card }) => batches.valueOf(card) === undefined)} />
      {batches.values.map((value, i) => {
        const name = `${gameText(pad, batches.name)} ${value}`;
        const batch = rows.filter(({ card }) => batches.valueOf(card) === value);
        return (
          <div class="zone batch">
            <header>
              <h3>
                {name}
                {batch.length > 0 && <span class="count">{`${pad.say("cards")}: ${batch.length}`}</span>}
              </h3>
              {batch.length > 0 && <b class="points">{points(sums?.[i])}</b>}
              <AddButton name={name} request={{ place: handPlace(pad), inputs: { [batches.name]: value } }} />
            </header>
            <CardRows rows={batch} />
          </div>
        );
      })}
    </>
  );
}

/** `drawn` is the hand as a board or a tableau, in a game that has one. */
export function Zone({ need: { owner, zone, missing }, drawn }: { need: ZoneNeed; drawn: ComponentChildren }): VNode {
  const pad = usePad();
  const { say, game } = pad;
  const place = { owner, round: pad.round, zone };
  const rows = pad.score.rows.filter((row) => row.zone === zone && row.shared === (owner === "shared"));
  const name = zoneName(pad, zone);
  const batches = batchesOf(pad.deck);

  function hand(): ComponentChildren {
    if (rows.length === 0 && !game.game.grid) return <EmptyHand />;
    if (game.game.grid || game.game.slots.length > 0)
      return [drawn, <CardRows rows={rows.filter(({ info }) => !info)} />];
    return batches ? <Batched batches={batches} rows={rows} /> : <CardRows rows={rows} />;
  }
  const headed = zone !== HAND || !(game.game.grid ?? (batches && rows.length > 0));
  return (
    <section class={classes("zone", missing && "missing")} aria-label={name} data-field={zone}>
      <header class={classes(!headed && "unseen")}>
        <h2>
          {name}
          {rows.length > 0 && <span class="count">{rows.length}</span>}
          {owner === "shared" && <small>{say("shared")}</small>}
        </h2>
        {missing && pad.may(owner) && (
          <button
            class="button small"
            onClick={({ currentTarget }) => {
              (currentTarget.nextElementSibling as HTMLElement | null)?.focus();
              pad.edit((now) => setCards(now, place, []));
            }}
          >
            {say("itIsEmpty")}
          </button>
        )}
        {zone !== HAND && <AddButton name={name} request={{ place }} />}
      </header>
      {zone === HAND ? hand() : <CardRows rows={rows} />}
    </section>
  );
}
