// The zones and inputs that must be given because a rule reads them.
import { inputsOf, ruleSources } from "./entries.js";
import { isOfSeat } from "./kinds.js";
import { copiedRules, readsOf, rulesOfBonus, rulesOfCard, type Reads } from "./reads.js";
import { refuse, scoringCards, type Card, type Seat, type Table } from "./state.js";

/** What the game's rules read, and then what each card of the seat does. */
function readsAt(table: Table, seat: Seat): Reads[] {
  const { game } = table;
  const ofCard = (card: Card) => {
    const { from, attributes: takes } = card.printed.copy ?? {};
    // A card that is copied from the hand is held, so its needs are counted already.
    const sources = from === "hand" ? [] : ruleSources(table, card);
    const copied = sources.flatMap((source) => copiedRules(source, takes?.["bonus"], takes?.["penaltyBonus"]));
    // What else a copy reads is checked when it is made.
    return [readsOf(game, rulesOfCard(card.printed)), { ...readsOf(game, copied), ofSeats: [], isCopied: true }];
  };
  const ofGame = [...game.rules.values()].flatMap((rule) => rulesOfBonus(rule));
  return [readsOf(game, ofGame), ...scoringCards(table, seat).flatMap(ofCard)];
}

/** For each seat, what its own rules read, and what the rules of any seat that looks round the table do. */
export function readsOfSeats(table: Table): Reads[][] {
  const own = table.seats.map((seat) => readsAt(table, seat));
  return own.map((reads) => [...reads, ...own.flat().filter(({ otherSeats }) => otherSeats)]);
}

/** The inputs of a card that the hand has to give. */
export function neededInputs(table: Table, card: Card, reads: Reads[]): string[] {
  return [...inputsOf(table.game, card)]
    .filter(([, input]) => input.default === undefined)
    .filter(([name, input]) => input.when !== "read" || reads.some(({ ofCards }) => ofCards.includes(name)))
    .map(([name]) => name);
}

/** Refusals that `best` may not pass over, since the caller can mend them. */
export const unanswered = new WeakSet();

/** Refuses a seat that lacks what some rules read. */
export function checkReads(table: Table, seat: Seat, { otherSeats, ofSeats }: Reads): void {
  const { game } = table;
  if (table.lone && otherSeats) refuse("needs-table", "A rule reads other seats.");
  for (const { lists, inputs } of otherSeats ? table.seats : [seat])
    for (const name of ofSeats) {
      const zone = game.zones.get(name);
      if (zone ? zone.scoring || lists.has(name) : !game.inputs.has(name) || inputs.has(name)) continue;
      try {
        refuse("missing-value", `The hand needs ${name}.`);
      } catch (error) {
        unanswered.add(error as object);
        throw error;
      }
    }
}

/** What any card or `until` may read of this round once it is an earlier one. */
function readsForLater({ game }: Table): Reads {
  const { ofEarlier = [] } = readsOf(game, [...game.cards.flatMap(rulesOfCard), game.file.rounds?.until ?? "true"]);
  return { ofSeats: ofEarlier.filter((name) => isOfSeat(game, name)), ofCards: ofEarlier, otherSeats: false };
}

export function checkNeeds(table: Table, isRound: boolean): void {
  const all = readsOfSeats(table);
  for (const [i, seat] of table.seats.entries()) {
    const reads = [...(all[i] ?? []), ...(isRound ? [readsForLater(table)] : [])];
    const cards = scoringCards(table, seat);
    if (table.lone && cards.some(({ printed, place }) => place.zone === "cards" && printed.copy?.from === "neighbours"))
      refuse("needs-table", "A card copies from another seat.");
    for (const one of reads) if (!("isCopied" in one)) checkReads(table, seat, one);
    for (const card of cards)
      for (const name of neededInputs(table, card, reads))
        if (!card.said.has(name)) refuse("missing-value", `The hand needs ${name}.`);
  }
}
