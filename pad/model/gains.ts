// What each card would add to a seat's total: what to ask `moves`, and how to read its answer.
import type { AnyEntry } from "../../runtime/api.js";
import type { CardInfo } from "../../runtime/display.js";
import type { Edit } from "../../runtime/position/api.js";
import { subjectOf } from "./best.js";
import type { Deal } from "./hand.js";
import { questionsIn } from "./needs.js";
import { idOf, type Gain, type GainsRequest } from "./optimise.js";
import { valuesOf } from "./questions.js";
import type { Scores } from "./scores.js";
import { HAND, own, type Card } from "./sheet.js";
import { straysOf } from "./strays.js";

/** A card as a tap would enter it. */
export interface Trial {
  readonly info: CardInfo;
  readonly zone: string;
  readonly card: Card;
  /** The index of the card whose place it takes. */
  readonly replaces?: number | undefined;
}

/** The least and the most that a card can add, whatever the values that it will ask for. */
export type Span = readonly [least: number, most: number];

const MAX_WAYS = 32;

/** The card with every way to give the inputs that it lacks. If they are too many, the scorer says whether they matter. */
function entriesOf({ info, card: { id, inputs, counts } }: Trial): AnyEntry[] {
  const bare = { ...inputs, ...(counts && { counts }), id };
  const open = info.inputs.filter((input) => input.default === undefined && own(inputs, input.name) === undefined);
  return open.reduce<AnyEntry[]>(
    (entries, input) => {
      const values = valuesOf(input, MAX_WAYS / entries.length);
      return values ? entries.flatMap((entry) => values.map((value) => ({ ...entry, [input.name]: value }))) : entries;
    },
    [bare],
  );
}

/** Undefined where no gain can be known. Cards of which that is so are left out. */
export function gainsRequest(
  deal: Deal,
  scores: Scores,
  seat: number,
  trials: readonly Trial[],
): GainsRequest | undefined {
  const { seats = [], standings } = scores.rounds[deal.round] ?? {};
  const score = seats[seat];
  // A choice that has lapsed may count again with the new card, and the scorer has not been told of it.
  const hasLapsed = seats.some((each, i) => straysOf(deal, i, each).some(({ value }) => value === undefined));
  if (!score?.explanation || score.out || hasLapsed) return undefined;
  const positionOf = (zone: string, index: number): number =>
    score.rows.find((row) => row.zone === zone && row.index === index)?.position ?? -1;
  const isChosen = (index: number): boolean =>
    score.rows.some(({ card }) => Object.values(card.picks ?? {}).some((picked) => picked.includes(index)));

  const hasStandIns = seats
    .flatMap(questionsIn)
    .some(
      ({ question }) => "input" in question && question.answer === undefined && question.input.standIn !== undefined,
    );

  const candidates = trials.flatMap((trial): Edit[][] => {
    const { info, zone, card, replaces } = trial;
    // What a card with a choice is worth depends on that, and a lone hand is scored as if it sat first.
    if (info.choices.length > 0 || (!standings && info.needs.position)) return [];
    // It may look for a value that the held cards were not asked for.
    if (info.seeks && hasStandIns) return [];
    if (replaces !== undefined && zone === HAND && isChosen(replaces)) return [];
    const where =
      replaces !== undefined
        ? { replaces: positionOf(zone, replaces), place: { zone } }
        : { place: card.on ? { ...card.on, host: positionOf(HAND, card.on.host) } : (card.at ?? { zone }) };
    return entriesOf(trial).map((entry) => [{ card: entry, ...where }]);
  });
  return { ...subjectOf(deal, scores, seat, score, !standings), candidates };
}

/** By the card's id. A card has none unless every way of giving its values could be scored. */
export function spansOf({ candidates }: GainsRequest, gains: readonly Gain[]): Map<string, Span> {
  const ids = candidates.map(idOf);
  return new Map(
    [...new Set(ids)].flatMap((id): [string, Span][] => {
      const found = gains.filter((gain) => gain.id === id).map(({ gain }) => gain);
      const isWhole = found.length === ids.filter((other) => other === id).length;
      return isWhole ? [[id, [Math.min(...found), Math.max(...found)]]] : [];
    }),
  );
}
