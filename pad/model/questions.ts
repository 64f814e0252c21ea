// What a card asks of the player, and which of the saved answers are still legal.
import type { AnyEntry, CardName, CardOptions, InputOptions } from "../../runtime/api.js";
import { MAX_INTEGER } from "../../runtime/limits.js";
import { own, put, type Card, type Value } from "./sheet.js";

export type Picked = string | number;

/**
 * A choice of `cards`, as indexes in the sheet's hand; of `values`, which for a `copy` are ids of cards that need not be
 * held; or of the `types` that complete a `convert`.
 */
export interface ChoiceQuestion {
  readonly kind: "cards" | "values" | "types";
  readonly name: string;
  readonly legal: readonly Picked[];
  /** With fewer picks than `min`, the choice is not made. */
  readonly min: number;
  readonly max: number;
  /** Whether the scorer takes it as a list. */
  readonly list: boolean;
  readonly needed: boolean;
  readonly answer: readonly Picked[];
}

export interface InputQuestion {
  readonly kind: "inputs" | "counts";
  readonly name: string;
  /** See sought.ts for `standIn`. */
  readonly input: InputOptions & { readonly standIn?: Value | undefined };
  readonly needed: boolean;
  readonly answer: Value | undefined;
}

export type Question = ChoiceQuestion | InputQuestion;

const MAX_COUNT = 9999;

/** A saved value, unless the game has changed so that it cannot count. A number beyond its bounds can: see excess.ts. */
export function fitting(input: InputOptions, value: Value | undefined): Value | undefined {
  if (input.options) return (input.options as readonly Value[]).find((option) => option === value);
  if (input.type === "boolean") return typeof value === "boolean" ? value : undefined;
  return typeof value === "number" && Math.abs(value) <= MAX_INTEGER ? value : undefined;
}

/** Every value of an input, unless there are more than `most`. */
export function valuesOf(input: InputOptions, most: number): readonly Value[] | undefined {
  if (input.type === "text" || input.options) return input.options!.length <= most ? input.options : undefined;
  if (input.type === "boolean") return [false, true];
  const length = input.max - input.min + 1;
  return length <= most ? Array.from({ length }, (_, i) => input.min + i) : undefined;
}

export function savedPicks(
  card: Card,
  { kind, name }: { kind: ChoiceQuestion["kind"]; name: string },
): readonly Picked[] {
  return [(kind === "types" ? card.types : own(kind === "cards" ? card.picks : card.choices, name)) ?? []].flat();
}

export function withPicks(card: Card, { kind, name, list }: ChoiceQuestion, picks: readonly Picked[]): Card {
  if (kind === "types") return { ...card, types: picks as string[] };
  const made = picks.length > 0 ? picks : undefined;
  if (kind === "values") return { ...card, choices: put(card.choices, name, list ? made : picks[0]) };
  return { ...card, picks: put(card.picks, name, made as number[]), ...(name === "convert" && !made && { types: [] }) };
}

/** `indexOf` finds a held card in the sheet's hand from the name that the scorer gives it. */
export function questionsOf(card: Card, options: CardOptions, indexOf: (name: CardName) => number): Question[] {
  const questions: Question[] = [];
  function choose(
    kind: ChoiceQuestion["kind"],
    name: string,
    names: readonly Picked[],
    more?: Partial<ChoiceQuestion>,
  ): boolean {
    const legal = kind === "cards" ? names.map(indexOf) : names;
    const question = { kind, name, legal, min: 1, max: 1, list: false, needed: false, ...more };
    const answer = [...new Set(savedPicks(card, question))]
      .filter((pick) => legal.includes(pick))
      .slice(0, question.max);
    questions.push({ ...question, answer });
    return answer.length > 0;
  }
  function ask(kind: InputQuestion["kind"], input: InputOptions, needed: boolean): void {
    // Nobody need be asked what has only one answer.
    const only = input.type === "boolean" ? undefined : valuesOf(input, 1)?.[0];
    const saved = fitting(input, own<Value>(card[kind], input.name));
    if (only !== undefined && input.default !== undefined && saved === undefined) return;
    questions.push({ kind, name: input.name, input, needed, answer: saved ?? (input.options ? only : undefined) });
  }

  const { copy, convert, clear, protect } = options;
  for (const { name, from, values, required, count } of options.choices) {
    choose(from === "hand" ? "cards" : "values", name, values, {
      ...count,
      list: !!count,
      needed: required && values.length > 0,
    });
  }
  if (copy) choose(copy.from === "hand" ? "cards" : "values", "copy", copy.cards);
  if (convert && choose("cards", "convert", convert.cards)) {
    choose("types", "convert", convert.types, { min: convert.numberOfTypes, max: convert.numberOfTypes });
  }
  if (clear) choose("cards", "clear", clear.cards, { max: clear.max, list: true });
  if (protect) choose("cards", "protect", protect.cards, { max: protect.max, list: true });
  for (const input of options.inputs) ask("inputs", input, input.needed);
  for (const { name } of options.counts) ask("counts", { name, type: "integer", min: 0, max: MAX_COUNT }, true);
  return questions;
}

export function isAnswered(question: Question): boolean {
  if ("input" in question) return question.answer !== undefined;
  return question.answer.length >= (question.needed ? question.min : Math.max(1, question.min));
}

/** The keys of a card's entry. `positionOf` turns an index in the sheet's hand into one in the scored hand. */
export function answersOf(questions: readonly Question[], positionOf: (index: Picked) => number): [string, unknown][] {
  const keys: [string, unknown][] = [];
  const counts: [string, unknown][] = [];
  let converted: Picked | undefined;
  for (const question of questions) {
    const { kind, name } = question;
    if ("input" in question) {
      const value = question.answer ?? question.input.standIn;
      if (value !== undefined) (kind === "counts" ? counts : keys).push([name, value]);
      continue;
    }
    if (!isAnswered(question)) continue;
    const picks = kind === "cards" ? question.answer.map(positionOf) : question.answer;
    if (kind === "types") keys.push([name, { card: converted, types: picks }]);
    else if (name === "convert") converted = picks[0];
    else keys.push([name, question.list ? picks : picks[0]]);
  }
  return counts.length > 0 ? [...keys, ["counts", Object.fromEntries(counts)]] : keys;
}

/** The reverse of `answersOf` for choices: the card with those of `entry` in place of its own. */
export function withChoices(
  card: Card,
  questions: readonly Question[],
  entry: AnyEntry,
  indexOf: (name: CardName) => number,
): Card {
  const { picks: _picks, choices: _choices, types: _types, ...bare } = card;
  return questions.reduce<Card>(
    (next, question) => {
      if ("input" in question || question.kind === "types") return next;
      const made = [
        (question.name === "convert" ? entry.convert?.card : own(entry, question.name)) ?? [],
      ].flat() as Picked[];
      return made.length > 0 ? withPicks(next, question, question.kind === "cards" ? made.map(indexOf) : made) : next;
    },
    { ...bare, ...(entry.convert && { types: entry.convert.types }) },
  );
}
