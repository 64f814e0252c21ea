// One card of a seat: its face, its points, why, and what it asks.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { CardExplanation } from "../../../runtime/api.js";
import type { CardParts } from "../../../runtime/display.js";
import { batchesOf } from "../../model/batches.js";
import { removeCard } from "../../model/edits.js";
import { isPlain, moveCard } from "../../model/moving.js";
import { isAnswered, type Question } from "../../model/questions.js";
import type { Row } from "../../model/rows.js";
import { explained } from "../../model/scores.js";
import { cardsAt, HAND, type Card } from "../../model/sheet.js";
import { placeOf } from "../../model/strays.js";
import { cardName, classes, handPlace, points, usePad, type Pad } from "../context.js";
import { Face, ruleOf, styleOf } from "../face.js";
import { RemoveButton } from "../icon.js";
import { fieldKey, removedText } from "../labels.js";
import { Details } from "./details.js";
import { isCulprit, useLit } from "./lit.js";
import { Moving } from "./moving.js";
import { Ask } from "./questions.js";
import { pointsText } from "./figures.js";
import { reasonsFor, type Reason } from "./reasons.js";

function Reasons({ of, reasons }: { of: string; reasons: readonly Reason[] }): VNode | null {
  if (reasons.length === 0) return null;
  return (
    <ul class="reasons">
      {reasons.map(({ amount, tone, text, rule, details }, i) => (
        <li class={tone}>
          {amount && <b>{amount} </b>}
          <span>
            {text}
            {rule && <small> {rule}</small>}
            {details && <Details name={`${of} ${i}`} line={details} />}
          </span>
        </li>
      ))}
    </ul>
  );
}

function partsOf(pad: Pad, { card, info, questions }: Row, scored: CardExplanation | undefined): CardParts {
  const { game, deck, language } = pad;
  if (!info) {
    const text = (words: string, style: string) => [{ type: "text", text: words, style, label: false } as const];
    return { title: text(cardName(pad, card.id), "title"), subtitle: text(pad.say("notCounted"), "nano") };
  }
  const converts = questions.some((question) => question.kind === "types" && isAnswered(question));
  const target = converts && cardsAt(pad.sheet, handPlace(pad))[card.picks?.["convert"]?.[0] ?? -1];
  return game.cardParts(card.id, {
    language,
    boxes: deck.boxes,
    types: scored?.types ?? info.types,
    copied: scored?.copied,
    converted: target ? { card: target.id, types: card.types ?? [] } : undefined,
  });
}

/** What nothing reads, and the number that heads the card's batch, are shown only when the card is pressed. */
export function isAsked({ deck }: Pad, question: Question): boolean {
  if ("legal" in question) return true;
  if (question.answer !== undefined && question.name === batchesOf(deck)?.name) return false;
  return question.needed || question.input.default !== undefined;
}

/** Puts the focus on a control of the row at this place of a list, or else on the list's button, once it has changed. */
function refocus(list: Element | null | undefined, place: number, control: string): void {
  requestAnimationFrame(() => {
    const controls = list?.isConnected ? list.querySelectorAll<HTMLElement>(control) : [];
    (controls[Math.min(place, controls.length - 1)] ?? document.getElementById("add"))?.focus({ preventScroll: true });
  });
}

type Actions = (row: Row) => ComponentChildren;

/** `among` are the rows that are listed with it. */
function CardRow({ row, among, actions }: { row: Row; among: readonly Row[]; actions: Actions }): VNode {
  const pad = usePad();
  const { say, edit } = pad;
  const { card, index, info } = row;
  const [opened, setOpened] = useState<string>();
  const open = opened === card.id;
  const name = cardName(pad, card.id);
  const place = placeOf(pad.seat, pad.round, row);
  const may = pad.may(place.owner);
  const scored = explained(pad.score, row);
  const rule = open && info && ruleOf(pad, card.id);
  const questions = row.questions.filter((question) => open || isAsked(pad, question));
  const { isLit } = useLit();
  const key = `card ${row.zone} ${index}`;
  const listOf = (): Element | null | undefined => document.activeElement?.closest(".cards");

  return (
    <li
      class={classes(
        "card",
        (scored?.blanked || !info) && "blanked",
        isLit(row) && "lit",
        isCulprit(pad, row) && "culprit",
      )}
      style={info && styleOf(pad, card.id, "selectedCards")}
    >
      <div class="head">
        {may && pad.game.game.cardOrderCounts && !pad.game.game.grid && row.zone === HAND && among.length > 1 && (
          <select
            class="position"
            aria-label={say("position", name)}
            value={among.indexOf(row)}
            onChange={(event) => {
              const to = Number(event.currentTarget.value);
              refocus(listOf(), to, ".position");
              edit((now) => moveCard(now, place, index, place, among[to]?.index ?? index));
            }}
          >
            {among.map((_, i) => (
              <option value={i}>{i + 1}</option>
            ))}
          </select>
        )}
        <button class="summary" aria-expanded={open} onClick={() => setOpened(open ? undefined : card.id)}>
          <Face parts={partsOf(pad, row, scored)} />
          {scored && <b class={classes("points", scored.total === 0 && "nil")}>{pointsText(pad, [row])}</b>}
        </button>
        {may && (
          <RemoveButton
            icon="close"
            name={name}
            onClick={() => {
              refocus(listOf(), among.indexOf(row), ".tool.close");
              edit((now) => removeCard(now, place, index));
              pad.tell(removedText(pad, cardsAt(pad.sheet, place), index), true);
            }}
          />
        )}
      </div>
      {rule && <p class="about">{rule}</p>}
      <Reasons of={key} reasons={reasonsFor(pad, row, open)} />
      {questions.length > 0 && (
        <fieldset disabled={!may}>
          {questions.map((question) => (
            <Ask key={`${card.id} ${fieldKey({ row, question })}`} row={row} question={question} />
          ))}
        </fieldset>
      )}
      {open && may && (
        <div class="actions">
          <button class="button small" onClick={() => pad.open({ place, replaces: index })}>
            {say("change")}
          </button>
          {actions(row)}
        </div>
      )}
    </li>
  );
}

/** `actions` are the buttons of an opened card, in place of the one that moves it to another list. */
export function CardRows({ rows, actions }: { rows: readonly Row[]; actions?: Actions }): VNode | null {
  const pad = usePad();
  const [moving, setMoving] = useState<Card>();
  if (rows.length === 0) return null;
  const moved = rows.find(({ card }) => card === moving);
  const from = moved && placeOf(pad.seat, pad.round, moved);
  const move: Actions = ({ card, info }) =>
    info &&
    isPlain(card) && (
      <button class="button small" onClick={() => setMoving(card)}>
        {pad.say("moveCard")}
      </button>
    );
  // Cards that are named by their points, and ask nothing, need no line each.
  const numbers = rows.every((row) => {
    const total = explained(pad.score, row)?.total ?? row.info?.points;
    return row.questions.length === 0 && cardName(pad, row.card.id).replace("-", "−") === points(total);
  });
  return (
    <>
      <ol class={classes("cards", numbers && !pad.game.game.cardOrderCounts && "numbers")}>
        {rows.map((row) => (
          <CardRow row={row} among={rows} actions={actions ?? move} />
        ))}
      </ol>
      {from && pad.may(from.owner) && (
        <Moving from={from} index={moved.index} card={moved.card} onClose={() => setMoving(undefined)} />
      )}
    </>
  );
}
