// The cards that a search finds and this picker does not offer: why not, and the way to them.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { CardInfo } from "../../../runtime/display.js";
import { changeTable } from "../../model/edits.js";
import { standsAlone } from "../../model/game.js";
import { attachedTo, barringBox } from "../../model/picking.js";
import { fold, search } from "../../model/search.js";
import { cardsAt, HAND, type Card } from "../../model/sheet.js";
import { cardName, gameText, handPlace, usePad, zoneName, type Pad } from "../context.js";
import { Icon } from "../icon.js";
import { heldName } from "../labels.js";
import type { Tile } from "./tile.js";

const MAX_FOUND = 4;

type Attach = (info: CardInfo, on: NonNullable<Card["on"]>) => void;

/** The slots of the seat's hosts that take the card, and are empty or have room by their limit. */
function freeSlots(pad: Pad, { fits }: CardInfo): NonNullable<Card["on"]>[] {
  const cards = cardsAt(pad.sheet, handPlace(pad));
  return pad.score.rows.flatMap(({ zone, index: host, card, info }) =>
    pad.game.game.slots.flatMap(({ name: slot, max }) => {
      const takes = zone === HAND && !card.on && info?.slots.includes(slot) && fits.includes(slot);
      return takes && attachedTo(cards, host, slot).length < (max ?? 1) ? { host, slot } : [];
    }),
  );
}

function Why({ id, onAttach }: { id: string; onAttach: Attach | undefined }): VNode {
  const pad = usePad();
  const { game, deck, say } = pad;
  const info = deck.cards.get(id);
  const button = (label: string, onClick: () => void): VNode => (
    <button class="button small" onClick={onClick}>
      <Icon name="plus" />
      {label}
    </button>
  );
  if (!info) {
    const box = game.game.boxes.find((name) => game.cardsInPlay([name]).some((card) => card.id === id)) ?? "";
    const addBox = (): void => pad.edit((now) => changeTable(now, { boxes: [...deck.boxes, box] }));
    return (
      <>
        <p>{say("inOtherBox", cardName(pad, id), gameText(pad, box))}</p>
        {pad.may("shared") && button(gameText(pad, box), addBox)}
      </>
    );
  }
  const barring = barringBox(deck, info);
  if (barring) return <p>{say("barred", cardName(pad, id), gameText(pad, barring))}</p>;
  const places = [
    ...info.fits.map((slot) => gameText(pad, slot)),
    ...info.zones.filter((zone) => zone !== HAND || standsAlone(game, info)).map((zone) => zoneName(pad, zone)),
  ];
  return (
    <>
      <p>{say(info.fits.length > 0 ? "goesOn" : "goesIn", cardName(pad, id), places.join(", "))}</p>
      {onAttach &&
        freeSlots(pad, info).map((on) =>
          button(`${heldName(pad, on.host)}: ${gameText(pad, on.slot)}`, () => onAttach(info, on)),
        )}
    </>
  );
}

interface ElsewhereProps {
  readonly typed: string;
  readonly offered: readonly Tile[];
  /** Whether any of those matches. */
  readonly isFound: boolean;
  /** Puts a card on one of the seat's hosts, where this picker may. */
  readonly onAttach: Attach | undefined;
}

export function Elsewhere({ typed, offered, isFound, onAttach }: ElsewhereProps): VNode | null {
  const pad = usePad();
  const { game, deck } = pad;
  const others = useMemo(() => {
    const ids = new Set(offered.map(({ info }) => info.id));
    return game
      .cardsInPlay(game.game.boxes)
      .filter(({ id }) => !ids.has(id))
      .sort((a, b) => Number(deck.cards.has(b.id)) - Number(deck.cards.has(a.id)))
      .map(({ id }) => ({ id, title: cardName(pad, id), name: fold(cardName(pad, id)), rest: fold(id) }));
  }, [offered]);
  const found = search(others, typed).slice(0, MAX_FOUND);
  if (found.length === 0) return isFound ? null : <p class="hint">{pad.say("noMatch", typed)}</p>;
  return (
    <ul class="elsewhere">
      {found.map(({ id }, i) => (
        <li key={id}>
          <Why id={id} onAttach={i === 0 ? onAttach : undefined} />
        </li>
      ))}
    </ul>
  );
}
