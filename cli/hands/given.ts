// The three things that `score` may be given, and what it does to them before they are scored.
import type { AnyEntry, AnyHand, AnyRounds, AnyTable } from "../../runtime/api.js";
import type { Display, GameInfo } from "../../runtime/display.js";
import type { GameModule } from "../games/load.js";

/** Only the game can tell whether it really is one: it refuses anything else when it scores. */
export type Given = AnyHand | AnyTable | AnyRounds;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isTable = (given: Given): given is AnyTable => isRecord(given) && "seats" in given;

/** A game without rounds may have an input of that name. */
export const isRounds = (game: GameInfo, given: Given): given is AnyRounds =>
  game.rounds !== null && isRecord(given) && "rounds" in given;

/** Whether it is anything but a lone hand. */
export const isSeated = (game: GameInfo, given: Given): given is AnyTable | AnyRounds =>
  isRounds(game, given) || isTable(given);

/** A game of inputs alone has none. */
export const hasCards = (module: Display): boolean => module.cardsInPlay(module.game.boxes).length > 0;

export const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** Those of the game's boxes that it names, if it names any. */
export function boxesOf(game: GameInfo, given: Given): string[] | undefined {
  const first: unknown = isRounds(game, given) ? listOf(given.rounds)[0] : given;
  const named = isRecord(first) ? first.boxes : undefined;
  return Array.isArray(named) ? game.boxes.filter((box) => named.includes(box)) : undefined;
}

/** The entries of a hand in the order of an explanation: each host, then what is attached to it, and no gaps. */
export function entriesOf({ slots }: GameInfo, hand: unknown): (string | AnyEntry)[] {
  const attachedTo = (entry: unknown) => (isRecord(entry) ? slots.flatMap(({ name }) => listOf(entry[name])) : []);
  const entries = listOf(isRecord(hand) ? hand.cards : hand).flatMap((entry) => [entry, ...attachedTo(entry)]);
  return entries.filter((entry) => entry !== null) as (string | AnyEntry)[];
}

/** Each seat in turn makes its best choices, knowing those of the seats before it. */
function bestTable(module: GameModule, table: AnyTable): AnyTable {
  return listOf(table.seats).reduce<AnyTable>((made, _, seat) => module.bestSeat(made, seat).table, table);
}

/** The same for each round in turn, knowing the rounds before it. */
export function bestRounds(module: GameModule, given: AnyRounds): AnyRounds {
  const { boxes } = module.game;
  const hasChoices = boxes.some((box) => module.cardsInPlay([box]).some(({ choices }) => choices.length > 0));
  // Each call plays all the rounds before it.
  if (!hasChoices) return given;
  let made = given;
  for (const [round, table] of listOf(given.rounds).entries())
    for (const seat of listOf(isRecord(table) && table.seats).keys())
      made = module.bestSeat(made, seat, { round }).table;
  return made;
}

/** A hand, a table or rounds with the open choices made. */
export function withBestChoices(module: GameModule, given: Given): Given {
  if (isRounds(module.game, given)) return bestRounds(module, given);
  return isTable(given) ? bestTable(module, given) : module.best(given).hand;
}
