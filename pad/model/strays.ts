// What a player entered that the score leaves out: values and choices that the game, or the hand, no longer allows.
import { replaceCard, setInput } from "./edits.js";
import { inputsOf } from "./game.js";
import type { Deal } from "./hand.js";
import { givenValue } from "./inputs.js";
import { memo } from "./memo.js";
import { questionsIn, type Asked } from "./needs.js";
import { isAnswered, savedPicks, withPicks } from "./questions.js";
import type { Row } from "./rows.js";
import type { SeatScore } from "./scores.js";
import { areaOf, own, put, type Card, type Named, type Owner, type Place, type Sheet, type Value } from "./sheet.js";

export interface Stray {
  readonly owner: Owner;
  readonly name: string;
  /** Absent for a choice. */
  readonly value?: Value;
  /** The card that carries it. */
  readonly row?: Row;
  readonly discard: (sheet: Sheet) => Sheet;
}

export function placeOf(seat: number, round: number, { shared, zone }: Row): Place {
  return { owner: shared ? "shared" : seat, round, zone };
}

function straysOn(row: Row, place: Place): Stray[] {
  const { card, questions, info } = row;
  const stray = (name: string, without: Card, value?: Value): Stray => ({
    owner: place.owner,
    name,
    row,
    ...(value !== undefined && { value }),
    discard: (sheet) => replaceCard(sheet, place, row.index, without),
  });

  const values = (["inputs", "counts"] as const).flatMap((kind) =>
    Object.entries<Value>(card[kind] ?? {}).flatMap(([name, value]) => {
      const question = questions.find((other) => other.kind === kind && other.name === name);
      // A copy keeps the answers that an earlier model asked of it.
      const counts = question ? question.answer === value : info?.choices.includes("copy");
      return counts ? [] : stray(name, { ...card, [kind]: put(card[kind], name, undefined) }, value);
    }),
  );
  const unknown = (["picks", "choices"] as const).flatMap((kind) =>
    Object.keys(card[kind] ?? {})
      .filter((name) => !info?.choices.includes(name) && [own<unknown>(card[kind], name)].flat().length > 0)
      .map((name) => stray(name, { ...card, [kind]: put(card[kind] as Named<unknown>, name, undefined) })),
  );
  // A later choice with nothing to pick from has gone with the earlier one on which it rests.
  const lapsed = questions.flatMap((question, i) =>
    "legal" in question &&
    savedPicks(card, question).length > question.answer.length &&
    (i === 0 || question.legal.length > 0)
      ? stray(question.name, withPicks(card, question, question.answer))
      : [],
  );
  return [...values, ...unknown, ...lapsed];
}

const found = memo<Stray[]>();

export function straysOf({ game, sheet, round }: Deal, seat: number, { rows }: SeatScore): Stray[] {
  const loose = ([seat, "shared"] as const).flatMap((owner) =>
    Object.entries(areaOf(sheet, { owner, round }).inputs)
      .filter(
        ([name, value]) =>
          !inputsOf(game, owner === "shared").some(
            (input) => input.name === name && givenValue(sheet, { owner, round }, input) === value,
          ),
      )
      .map(([name, value]): Stray => ({
        owner,
        name,
        value,
        discard: (now) => setInput(now, { owner, round }, name, undefined),
      })),
  );
  const ofCards = () => rows.flatMap((row) => (row.info ? straysOn(row, placeOf(seat, round, row)) : []));
  return [...loose, ...found(rows, [seat, round], ofCards)];
}

/** Choices that were begun, and count for nothing until they are complete. */
export function halfMade(score: SeatScore): Asked[] {
  return questionsIn(score).filter(({ question }) => {
    const begun = "legal" in question && (question.kind === "types" || question.answer.length > 0);
    return begun && !question.needed && !isAnswered(question);
  });
}
