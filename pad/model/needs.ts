// Which zones and inputs a seat is shown, and which of them it still has to give.
import type { Deck, Game } from "./game.js";
import { inputsOf, zonesOf, type Row } from "./hand.js";
import { fitting, isUnanswered, type Question } from "./questions.js";
import { seatCount, type SeatScore } from "./scores.js";
import { areaOf, HAND, own, type Owner, type Sheet, type Value } from "./sheet.js";

export interface ZoneNeed {
  readonly owner: Owner;
  readonly zone: string;
  readonly missing: boolean;
}

export interface InputNeed {
  readonly owner: Owner;
  readonly input: Game["game"]["inputs"][number];
  /** The player's value, or else what the game takes it to be. */
  readonly value: Value | undefined;
  readonly missing: boolean;
}

export interface SeatNeeds {
  readonly zones: readonly ZoneNeed[];
  readonly inputs: readonly InputNeed[];
  /** The first of a card's questions that holds up the total. */
  readonly unanswered: { readonly row: Row; readonly question: Question } | undefined;
}

/** What only some cards read stays out of the way until one of them is held. */
export function needsOf(game: Game, deck: Deck, sheet: Sheet, seat: number, score: SeatScore): SeatNeeds {
  const stalled = score.problem?.code === "missing-value" || score.problem?.code === "waiting";
  const inPlay = [...deck.cards.values()];
  const held = [game.game, ...score.rows.flatMap(({ info }) => info ?? [])];
  // The scorer has the last word: it also knows what other seats' cards read of this one.
  const needed = (kind: "zones" | "inputs", name: string): boolean =>
    held.some(({ needs }) => needs[kind].includes(name)) || (stalled && score.problem?.subject === name);

  const zones: ZoneNeed[] = [];
  const inputs: InputNeed[] = [];
  for (const owner of [seat, "shared"] as const) {
    const area = areaOf(sheet, { owner, round: 0 });
    const declared = zonesOf(game, owner === "shared");
    for (const { name, scoring } of declared) {
      const cards = own(area.zones, name);
      const wanted = scoring || needed("zones", name) || !deck.readZones.has(name);
      const missing = stalled && !scoring && !cards && needed("zones", name);
      const usable = wanted && inPlay.some((card) => card.zones.includes(name));
      if (name === HAND || cards?.length || missing || usable) zones.push({ owner, zone: name, missing });
    }
    // A zone that the game no longer has still shows its cards.
    for (const [zone, cards] of Object.entries(area.zones)) {
      if (cards.length > 0 && !declared.some(({ name }) => name === zone)) zones.push({ owner, zone, missing: false });
    }
    for (const input of inputsOf(game, owner === "shared")) {
      const given = fitting(input, own(area.inputs, input.name));
      const value = given ?? seatCount(sheet, input) ?? input.default;
      const wanted = needed("inputs", input.name);
      if (!wanted && (given ?? input.default) === undefined) continue;
      inputs.push({ owner, input, value, missing: stalled && value === undefined });
    }
  }

  const open = score.rows.flatMap((row) => row.questions.filter(isUnanswered).map((question) => ({ row, question })));
  // What a copy borrows it may take from the card that it copies, so that is asked for last, and only by name.
  const printed = open.find(({ row: { info }, question }) =>
    [...(info?.inputs ?? []), ...(info?.counts ?? [])].some(({ name }) => name === question.name),
  );
  const borrowed = open.find(({ question }) => question.name === score.problem?.subject);
  return { zones, inputs, unanswered: stalled ? (printed ?? borrowed) : undefined };
}
