// One card of a seat: its face, its points, why, and what it asks.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CardExplanation } from "../../runtime/api.js";
import type { CardParts } from "../../runtime/display.js";
import { moveCard, removeCard, replaceCard } from "../model/edits.js";
import type { Row } from "../model/hand.js";
import type { SeatScore } from "../model/scores.js";
import { cardsAt, HAND, type Card, type Place } from "../model/sheet.js";
import { cardName, points, usePad, type Pad } from "./context.js";
import { Face, styleOf, textOf } from "./face.js";
import { IconButton } from "./icon.js";
import { Ask } from "./questions.js";
import { reasonsFor, type Reason } from "./reasons.js";

interface RowProps {
  readonly seat: number;
  readonly score: SeatScore;
  readonly place: Place;
  readonly row: Row;
  /** Moves the focus to a button of the row at this index, once the list has changed. */
  readonly refocus: (index: number, button: string) => void;
}

export function Reasons({ reasons }: { reasons: readonly Reason[] }): VNode | null {
  if (reasons.length === 0) return null;
  return (
    <ul class="reasons">
      {reasons.map(({ amount, tone, text, rule }) => (
        <li class={tone}>
          {amount && <b>{amount} </b>}
          <span>
            {text}
            {rule && <small>{rule}</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}

function partsOf(pad: Pad, row: Row, hand: readonly Card[], explained: CardExplanation | undefined): CardParts {
  const { game, deck, language } = pad;
  const { card, info, questions } = row;
  if (!info) {
    const text = (words: string, style: string) => [{ type: "text", text: words, style, label: false } as const];
    return { title: text(cardName(pad, card.id), "title"), subtitle: text(pad.say("notCounted"), "nano") };
  }
  const types = questions.find((question) => question.kind === "types");
  const target = hand[card.picks?.["convert"]?.[0] ?? -1];
  return game.cardParts(card.id, {
    language,
    boxes: deck.boxes,
    types: explained?.types ?? info.types,
    copied: explained?.copied,
    converted:
      target && types?.answer.length === types?.max ? types && { card: target.id, types: types.answer } : undefined,
  });
}

export function CardRow({ seat, score, place, row, refocus }: RowProps): VNode {
  const pad = usePad();
  const { say, edit, sheet, locked, game, deck, language } = pad;
  const { card, index, info, questions } = row;
  const [opened, setOpened] = useState<Card["id"]>();
  const open = opened === card.id;
  const name = cardName(pad, card.id);
  const hand = cardsAt(sheet, { ...place, owner: seat, zone: HAND });
  const explained = score.explanation?.cards.find(({ zone, index }) => zone === row.zone && index === row.slot);
  const parts = partsOf(pad, row, hand, explained);
  // The dialog's subtitle is where a game says what a card does.
  const about = open && info && game.cardParts(card.id, { view: "dialogCards", language, boxes: deck.boxes }).subtitle;
  const rules = about && textOf(about.filter((part) => part.type === "space" || !part.label)).trim();

  const mover = (icon: "up" | "down", to: number): VNode => (
    <IconButton
      icon={icon}
      label={say(icon === "up" ? "earlier" : "later", name)}
      disabled={!cardsAt(sheet, place)[to]}
      onClick={() => {
        edit((now) => moveCard(now, place, index, to));
        refocus(to, icon);
      }}
    />
  );

  return (
    <li
      class={`card${explained?.blanked || !info ? " blanked" : ""}`}
      style={info && styleOf(pad, card.id, "selectedCards")}
    >
      <div class="head">
        {explained ? (
          <button class="summary" aria-expanded={open} onClick={() => setOpened(open ? undefined : card.id)}>
            <Face parts={parts} />
            <b class="points">{points(explained.total)}</b>
          </button>
        ) : (
          <div class="summary">
            <Face parts={parts} />
          </div>
        )}
        {!locked && game.game.cardOrderCounts && row.zone === HAND && (
          <span class="movers">
            {mover("up", index - 1)}
            {mover("down", index + 1)}
          </span>
        )}
        {!locked && (
          <IconButton
            icon="close"
            label={say("remove", name)}
            onClick={() => {
              edit((now) => removeCard(now, place, index));
              pad.tell(say("removed", name), true);
              refocus(index, "close");
            }}
          />
        )}
      </div>
      {rules && <p class="about">{rules}</p>}
      {explained && <Reasons reasons={reasonsFor(pad, seat, explained, open)} />}
      {questions.length > 0 && (
        <fieldset disabled={locked}>
          {questions.map((question) => (
            <Ask
              key={`${card.id} ${question.kind} ${question.name}`}
              question={question}
              row={row}
              hand={hand}
              asking={!score.explanation}
              onChange={(changed, field) =>
                edit((now) => replaceCard(now, place, index, changed), field && `${seat} ${row.zone} ${index} ${field}`)
              }
            />
          ))}
        </fieldset>
      )}
    </li>
  );
}
