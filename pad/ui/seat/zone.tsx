// One list of cards: the hand, or a zone.
import type { ComponentChildren, VNode } from "preact";
import { setCards } from "../../model/edits.js";
import type { ZoneNeed } from "../../model/needs.js";
import { HAND } from "../../model/sheet.js";
import { Boxes } from "../boxes.js";
import { classes, handPlace, usePad, zoneName } from "../context.js";
import { Icon } from "../icon.js";
import { AddButton } from "./add-button.js";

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

export interface Drawing {
  /** The hand as a board or a tableau, in a game that has one. */
  readonly drawn?: ComponentChildren;
}

export function Zone({ need: { owner, zone, missing }, drawn }: Drawing & { need: ZoneNeed }): VNode {
  const pad = usePad();
  const { say, game, playing } = pad;
  const place = { owner, round: pad.round, zone };
  const rows = pad.score.rows.filter((row) => row.zone === zone && row.shared === (owner === "shared"));
  const name = zoneName(pad, zone);

  function hand(): ComponentChildren {
    if (rows.length === 0 && !game.game.grid) return <EmptyHand />;
    if (game.game.grid || game.game.slots.length > 0)
      return [drawn, playing && <playing.CardRows rows={rows.filter(({ info }) => !info)} />];
    return playing && <playing.Hand rows={rows} />;
  }
  const headed = zone !== HAND || !game.game.grid;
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
      {zone === HAND ? hand() : playing && <playing.CardRows rows={rows} />}
    </section>
  );
}
