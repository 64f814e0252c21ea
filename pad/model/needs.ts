// Which zones and inputs a seat is shown, and which of them it still has to give.
import { inputsOf, zonesOf, type GameInput } from "./game.js";
import { implied, type Deal } from "./hand.js";
import { givenValue } from "./inputs.js";
import { memo } from "./memo.js";
import { isAnswered, type Question } from "./questions.js";
import type { Row } from "./rows.js";
import type { SeatScore } from "./scores.js";
import { areaOf, HAND, own, type Owner, type Value } from "./sheet.js";

export interface ZoneNeed {
  readonly owner: Owner;
  readonly zone: string;
  readonly missing: boolean;
}

export interface InputNeed {
  readonly owner: Owner;
  readonly input: GameInput;
  /** The player's value, or else what the round or the number of seats makes it. */
  readonly value: Value | undefined;
  readonly missing: boolean;
}

export interface Asked {
  readonly row: Row;
  readonly question: Question;
}

export interface SeatNeeds {
  readonly zones: readonly ZoneNeed[];
  readonly inputs: readonly InputNeed[];
  /** The cards' questions that hold up the total. */
  readonly unanswered: readonly Asked[];
}

const listed = memo<readonly Asked[]>();

export function questionsIn({ rows }: SeatScore): readonly Asked[] {
  return listed(rows, [], () => rows.flatMap((row) => row.questions.map((question) => ({ row, question }))));
}

export function unansweredIn(score: SeatScore): Asked[] {
  const open = questionsIn(score).filter(({ question }) => question.needed && !isAnswered(question));
  const isOwn = ({ row: { info }, question }: Asked): boolean =>
    "legal" in question ||
    [...(info?.inputs ?? []), ...(info?.counts ?? [])].some(({ name }) => name === question.name);
  // What a copy borrows it may take from the card that it copies, so that is asked for last, and only by name.
  return score.problem && open.some(isOwn)
    ? open.filter(isOwn)
    : open.filter(({ question }) => question.name === score.problem?.subject);
}

/** A slot that holds fewer cards than it must. */
export function shortSlot({ game }: Deal, { rows }: SeatScore): { host: Row; slot: string } | undefined {
  const held = (host: Row, slot: string): number =>
    rows.filter(({ info, card: { on } }) => info && on?.host === host.index && on.slot === slot).length;
  const hosts = rows.filter(({ zone, card }) => zone === HAND && !card.on);
  return game.game.slots.flatMap(({ name: slot, min }) =>
    hosts.flatMap((host) =>
      min > 0 && host.info?.slots.includes(slot) && held(host, slot) < min ? { host, slot } : [],
    ),
  )[0];
}

/** What only some cards read stays out of the way until one of them is held. */
export function needsOf(deal: Deal, seat: number, score: SeatScore): SeatNeeds {
  const { game, deck, sheet, round } = deal;
  const stalled = score.problem?.code === "missing-value" || score.problem?.code === "waiting";
  const inPlay = [...deck.cards.values()];
  const held = [game.game, ...score.rows.flatMap(({ info }) => info ?? [])];
  // The scorer has the last word: it also knows what other seats' cards read of this one.
  const needed = (kind: "zones" | "inputs", name: string): boolean =>
    held.some(({ needs }) => needs[kind].includes(name)) || (stalled && score.problem?.subject === name);

  const zones: ZoneNeed[] = [];
  const inputs: InputNeed[] = [];
  for (const owner of [seat, "shared"] as const) {
    const area = areaOf(sheet, { owner, round });
    const declared = zonesOf(game, owner === "shared");
    for (const { name, scoring, maxCards } of declared) {
      const cards = own(area.zones, name);
      const wanted = scoring || needed("zones", name) || !deck.readZones.has(name);
      const missing = stalled && !scoring && !cards && needed("zones", name);
      const usable = wanted && maxCards !== 0 && (name === HAND || inPlay.some((card) => card.zones.includes(name)));
      if (cards?.length || missing || usable) zones.push({ owner, zone: name, missing });
    }
    // A zone that the game no longer has still shows its cards.
    for (const [zone, cards] of Object.entries(area.zones)) {
      if (cards.length > 0 && !declared.some(({ name }) => name === zone)) zones.push({ owner, zone, missing: false });
    }
    for (const input of inputsOf(game, owner === "shared")) {
      const given = givenValue(sheet, { owner, round }, input);
      const value = given ?? implied(deal, input);
      const wanted = needed("inputs", input.name) || input.name === game.game.orderInput || input.fromRound;
      // The number of the round is on the page already. What only starts from it, as the cards dealt do, may differ.
      const isRound = input.fromRound && input.name === "round";
      if (
        given === undefined &&
        (isRound ? (value ?? input.default) !== undefined : !wanted && input.default === undefined)
      )
        continue;
      inputs.push({ owner, input, value, missing: stalled && (value ?? input.default) === undefined });
    }
  }
  return { zones, inputs, unanswered: unansweredIn(score) };
}
