// The zones and inputs that must be given because a rule reads them.
import { inputsOf, ruleSources } from "./entries.js";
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
    return [...rulesOfCard(card.printed), ...copied];
  };
  const ofGame = [...game.rules.values()].flatMap((rule) => rulesOfBonus(rule));
  return [ofGame, ...scoringCards(table, seat).map(ofCard)].map((rules) => readsOf(game, rules));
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

export function checkNeeds(table: Table): void {
  const { game } = table;
  const missing = (name: string) => refuse("missing-value", `The hand needs ${name}.`);
  const all = readsOfSeats(table);
  for (const [i, seat] of table.seats.entries()) {
    const reads = all[i] ?? [];
    const cards = scoringCards(table, seat);
    const copiesNeighbours = cards.some(
      ({ printed, place }) => place.zone === "cards" && printed.copy?.from === "neighbours",
    );
    if (table.lone && (copiesNeighbours || reads.some(({ otherSeats }) => otherSeats)))
      refuse("needs-table", "A rule reads other seats.");
    for (const name of reads.flatMap(({ ofSeats }) => ofSeats)) {
      const zone = game.zones.get(name);
      if (zone ? !zone.scoring && !seat.lists.has(name) : game.inputs.has(name) && !seat.inputs.has(name))
        missing(name);
    }
    for (const card of cards)
      for (const name of neededInputs(table, card, reads)) if (!card.said.has(name)) missing(name);
  }
}
