// Refuses, before it starts, a search that would stop at the first hand that lacks a zone, an input or a count.
import type { InputOptions } from "../runtime/api.js";
import type { CardInfo, GameInfo, Needs } from "../runtime/display.js";
import { formOf } from "./entries.js";
import { SearchError, type Query } from "./types.js";

const MOST_NAMED = 3;

const listed = (words: readonly string[]): string => words.map((word) => JSON.stringify(word)).join(" and ");

/** Each name that must be given, with the form of its value. */
function wantedBy(game: GameInfo, needs: Needs, card?: CardInfo): [name: string, form: string][] {
  const inputs: InputOptions[] = [
    ...game.inputs.filter(({ name }) => needs.inputs.includes(name) || (!card && name === game.orderInput)),
    // Whether the others are needed depends on the rest of the hand.
    ...(card?.inputs.filter(({ when }) => when === undefined) ?? []),
  ];
  return [
    ...needs.zones.map((name): [string, string] => [name, "CARD,..."]),
    ...inputs
      .filter((input) => input.default === undefined)
      .map((input): [string, string] => [input.name, formOf(input)]),
    ...(card?.counts ?? []).map(({ name }): [string, string] => [name, "N"]),
  ];
}

/** Who is at fault, and how to do without them. No cards means the game itself. */
function blame(cards: readonly CardInfo[]): { who: string; without: string } {
  const ids = cards.map(({ id }) => id);
  if (ids.length === 0) return { who: "This game needs", without: "" };
  const without = ids.length > MOST_NAMED ? "--without" : ids.map((id) => `--without ${id}`).join(" ");
  if (ids.length === 1) return { who: `The card ${listed(ids)} needs`, without: `leave the card out with ${without}` };
  const more = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : "";
  return {
    who: `The cards ${listed(ids.slice(0, MOST_NAMED))}${more} need`,
    without: `leave them out with ${without}`,
  };
}

export function checkNeeds(game: GameInfo, cards: readonly CardInfo[], values: Query["values"]): void {
  const atTable = cards.filter(({ needs }) => needs.table);
  if (game.needs.table || atTable.length > 0) {
    const { who, without } = blame(game.needs.table ? [] : atTable);
    throw new SearchError(`${who} other seats to score, and a search deals lone hands${without && `: ${without}`}.`);
  }

  const missingFor = (card?: CardInfo): [string, string][] =>
    wantedBy(game, card?.needs ?? game.needs, card).filter(([name]) => !Object.hasOwn(values, name));
  const missing = new Map([undefined, ...cards].flatMap(missingFor));
  if (missing.size === 0) return;
  const { who, without } = blame(missingFor().length > 0 ? [] : cards.filter((card) => missingFor(card).length > 0));
  const flags = [...missing].map(([name, form]) => `--set ${name}=${form}`).join(" ");
  throw new SearchError(
    `${who} a value for ${listed([...missing.keys()])}. Give ${flags}${without && `, or ${without}`}.`,
  );
}
