// A game file as the reference interpreter reads it. The file is taken to be valid: checking it is the compiler's job.

export type Scalar = number | boolean | string;
export type Named<T> = Readonly<Record<string, T>>;
export type Order = "highest" | "lowest";

export interface Condition {
  condition: string;
  field: string;
  value: Scalar;
}

export interface Filter {
  conditions?: Condition[];
  operator?: string;
  where?: string;
  affectCards?: string;
}

export type Test = Filter & { strategy?: string; points?: number };
export type Count = Filter & { multiply?: number; required?: Test };
export type BlankRule = Filter & { strategy?: string; first?: boolean; after?: string };
export type Lift = Filter & { type?: string; numberOfCards?: number; valueToIgnore?: string; from?: string };
export type Change = Scalar | string[] | number[] | { expr: string };
export type Modify = Filter & { set?: Named<Change>; add?: Named<Change>; remove?: Named<Change>; after?: string };

export interface Choice extends Filter {
  options?: (string | number)[] | { expr: string };
  from?: string;
  required?: boolean;
  count?: number | { min?: number; max?: number };
  after?: string;
}

export interface Bonus {
  affectCards?: string;
  countCards?: Count[];
  inCollection?: Test;
  countOtherItems?: { translation: string; multiply?: number; max?: number | null }[];
  fromOptions?: { type?: string; affectCards?: string; countCardsOptions?: Count[]; inCollectionOptions?: Test[] };
  sumPointsOtherCards?: Filter;
  expr?: string | string[];
  function?: { name: string };
}

export interface Input {
  type?: string;
  min?: number;
  max?: number | { field: string };
  options?: (string | number)[] | { field: string };
  default?: Scalar;
  per?: string;
  when?: string;
  fromSeats?: boolean;
  fromRound?: boolean;
}

export interface Zone {
  scoring?: boolean;
  shared?: boolean;
  maxCards?: number | null;
}

export interface Slot {
  on?: string;
  takes?: string;
  min?: number;
  max?: number | null;
  loose?: boolean;
}

export interface Grid {
  shape: string;
  columns?: number;
  rows?: number;
}

export interface PrintedCard {
  id: string;
  points?: number;
  type?: string;
  types?: string[];
  unique?: boolean;
  copies?: number;
  zone?: string | string[];
  metadata?: Named<unknown>;
  bonus?: Bonus;
  penalty?: Bonus;
  blanks?: BlankRule[];
  blankFunction?: { name: string };
  whenBlanked?: string[];
  clears?: Lift[];
  protects?: Lift[];
  copy?: Filter & { from: string; attributes: Named<boolean> };
  convert?: Filter & { numberOfTypes?: number };
  modify?: Modify[];
  inputs?: Named<Input>;
  choices?: Named<Choice>;
}

export interface GameFile {
  boxes: { name: string; cards: PrintedCard[] }[];
  maxCards?: number | null;
  defs?: Named<string | string[]>;
  zones?: Named<Zone>;
  slots?: Named<Slot>;
  grid?: Grid;
  rounds?: { max?: number; until?: string };
  inputs?: Named<Input>;
  rules?: Named<string | Bonus>;
  requires?: Named<string>;
  wins?: Named<string>;
  players?: { min?: number; max?: number };
  order?: Order | { input: string };
  tieBreak?: (string | { expr: string; order?: Order })[];
}

/** An object's own keys, so that `constructor` and `__proto__` are names like any other. */
export const mapOf = <T>(object: Named<T> | undefined): Map<string, T> => new Map(Object.entries(object ?? {}));

export const listOf = <T>(value: T | T[] | undefined): T[] =>
  value === undefined ? [] : Array.isArray(value) ? value : [value];

export const fieldName = (written: string): string => (written === "type" ? "types" : written);

/** The input as this card has it, where it takes its bounds from a printed field. */
export function inputOn(card: PrintedCard, input: Input): Input {
  const { min = 0, max, options } = input;
  const from = typeof max === "object" ? max : options && "field" in options ? options : undefined;
  if (!from) return input;
  const printed = { ...card.metadata, id: card.id, points: card.points, types: card.types ?? card.type }[from.field];
  const values =
    from === max
      ? Array.from({ length: Number(printed ?? 0) - min + 1 }, (_, i) => min + i)
      : [...new Set(listOf(printed as string | string[] | undefined))];
  const fallback = values.length === 1 ? values[0] : values.find((value) => value === input.default);
  return {
    options: values,
    ...(input.when && { when: input.when }),
    ...(fallback !== undefined && { default: fallback }),
  };
}

export const hasValues = ({ options }: Input): boolean => !Array.isArray(options) || options.length > 0;
