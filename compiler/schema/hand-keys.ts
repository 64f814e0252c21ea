// The keys of hands and of worked examples, for those that cannot wait for the schema to load.
import type { ExampleFile } from "./companions.js";

interface Named {
  readonly name: string;
}

/** What decides a game's keys. A module's `game` has it. */
interface Outline {
  readonly rounds?: unknown;
  readonly zones: readonly Named[];
  readonly inputs: readonly Named[];
}

type HandKey =
  | { readonly kind: "member"; readonly name: "cards" | "boxes" | "seats" | "rounds" }
  | { readonly kind: "zone"; readonly name: string }
  | { readonly kind: "input"; readonly name: string };

/** The keys that a hand, a table or rounds may have. */
export const keysOfHands = ({ rounds, zones, inputs }: Outline): HandKey[] => [
  { kind: "member", name: "cards" },
  { kind: "member", name: "boxes" },
  { kind: "member", name: "seats" },
  ...(rounds ? [{ kind: "member", name: "rounds" } as const] : []),
  ...zones.map(({ name }) => ({ kind: "zone", name }) as const),
  ...inputs.map(({ name }) => ({ kind: "input", name }) as const),
];

// prettier-ignore
const EXAMPLE_KEYS: Record<keyof ExampleFile, 1> = {
  name: 1, note: 1, hand: 1, table: 1, total: 1, best: 1, broken: 1, totals: 1, ranks: 1, wins: 1, over: 1, error: 1,
};

/** The keys that are slips beside an example's `hand`. An input may be named like one of the example's own. */
export const keysOnlyOfHands = (game: Outline): string[] =>
  keysOfHands(game).flatMap(({ name }) => (Object.hasOwn(EXAMPLE_KEYS, name) ? [] : name));
