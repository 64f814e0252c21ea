// Moves a card of a list to another list, or swaps it with another card.
import type { VNode } from "preact";
import { batchesOf } from "../../model/batches.js";
import { bearsCards, isPlain, mayGo, moveCard, otherLists, swapCards } from "../../model/moving.js";
import { cardsAt, HAND, type Card, type Place, type Sheet } from "../../model/sheet.js";
import { supplyOf } from "../../model/supply.js";
import { cardName, usePad } from "../context.js";
import { Dialog } from "../dialog.js";
import { placeName } from "../labels.js";

interface MovingProps {
  readonly from: Place;
  readonly index: number;
  readonly card: Card;
  readonly onClose: () => void;
}

export function Moving({ from, index, card, onClose }: MovingProps): VNode {
  const pad = usePad();
  const { game, deck, sheet, say } = pad;
  const name = cardName(pad, card.id);
  const supply = supplyOf(game, deck, sheet, pad.round);
  const batches = batchesOf(deck);
  const lists = otherLists(pad, pad.seat, from).filter((to) => pad.may(to.owner) && mayGo(pad, card, from, to));
  function make(change: (now: Sheet) => Sheet, message: string): void {
    pad.edit(change);
    pad.tell(message, true);
    onClose();
  }

  function list(to: Place): VNode | false {
    const isOwn = to === from;
    // A name would not say which of two hosts it is, nor what comes with it.
    const partners = [...cardsAt(sheet, to).entries()].filter(
      ([i, other]) =>
        isPlain(other) &&
        !bearsCards(cardsAt(sheet, to), other) &&
        (isOwn ? i !== index : mayGo(pad, other, to, from)) &&
        (to.zone !== from.zone || batches?.valueOf(other) === batches?.valueOf(card)),
    );
    const takes = !isOwn && !supply.isFull(to);
    const title = placeName(pad, to);
    return (
      (takes || partners.length > 0) && (
        <section class="zone" aria-label={title}>
          <header>
            <h3>{title}</h3>
            {takes && (
              <button
                class="button small primary"
                aria-label={`${say("moveHere")}: ${title}`}
                onClick={() => make((now) => moveCard(now, from, index, to), say("movedTo", name, title))}
              >
                {say("moveHere")}
              </button>
            )}
          </header>
          {partners.length > 0 && (
            <div class="partners">
              <small>{say("swapWith")}</small>
              {partners.map(([i, { id }]) => (
                <button
                  class="button small"
                  onClick={() =>
                    make((now) => swapCards(now, from, index, to, i), say("swapped", name, cardName(pad, id)))
                  }
                >
                  {cardName(pad, id)}
                </button>
              ))}
            </div>
          )}
        </section>
      )
    );
  }

  const sections = [...(game.game.cardOrderCounts && from.zone === HAND ? [from] : []), ...lists].map(list);
  return (
    <Dialog title={`${say("moveCard")}: ${name}`} onClose={onClose}>
      {sections.some(Boolean) ? sections : <p class="hint">{say("nowhere")}</p>}
    </Dialog>
  );
}
