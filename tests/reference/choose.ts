// The one way in which every phase takes a choice from the hand.
import type { Scalar } from "./file.js";
import { normalised } from "./given.js";
import { listed, refuse, type Card, type Path, type Scope, type Seat } from "./state.js";

export interface Question<Option, Result> {
  key: string;
  required?: boolean | undefined;
  legal: () => Option[];
  /** What an answer means, or undefined if it is not allowed. */
  accept: (answer: unknown, options: Option[]) => Result | undefined;
  /** Every answer that may be allowed. By default, each option. */
  answers?: (names: Scalar[]) => unknown[];
}

/** Thrown to `best` at the first choice that is left to it. */
export class OpenChoice extends Error {
  readonly path: Path;
  readonly key: string;
  readonly answers: unknown[];

  constructor(path: Path, key: string, answers: unknown[]) {
    super(`${key} is open.`);
    this.path = path;
    this.key = key;
    this.answers = answers;
  }
}

/** The card of the hand that a choice names, if it names exactly one. */
export function cardNamed(seat: Seat, name: unknown): Card | undefined {
  const found = listed(seat).filter((card) => card.place.index === name || card.printed.id === normalised(name));
  return found.length === 1 ? found[0] : undefined;
}

/** What the hand chose, or undefined if it chose nothing. */
export function choose<Option extends Card | Scalar, Result>(
  { table, seat }: Scope,
  card: Card,
  { key, required, legal, accept, answers = (names) => names }: Question<Option, Result>,
): Result | undefined {
  const nameOf = (option: Card | Scalar) =>
    typeof option !== "object" ? option : cardNamed(seat, option.printed.id) ? option.printed.id : option.place.index;
  const answer = card.said.get(key);
  if (table.forgiving) card.offers.set(key, legal().map(nameOf));
  if (answer === undefined && table.isOpen?.(seat, card))
    throw new OpenChoice(card.place.path, key, [null, ...answers(legal().map(nameOf))]);
  if (answer === undefined || answer === null) {
    const mayWait = table.forgiving || (answer === undefined && table.isOpen !== undefined);
    if (required && !mayWait && legal().length > 0)
      refuse(answer === null ? "illegal-choice" : "missing-value", `${card.printed.id} must choose ${key}.`);
    return undefined;
  }
  const result = accept(answer, legal());
  if (result === undefined && !table.forgiving) refuse("illegal-choice", `${card.printed.id} cannot ${key} that.`);
  return result;
}

/** The option that an answer names. */
export const among =
  (seat: Seat) =>
  <Option extends Card | Scalar>(name: unknown, options: Option[]): Option | undefined =>
    options.find((option) => option === (typeof option === "object" ? cardNamed(seat, name) : normalised(name)));
