import { expect } from "vitest";
import { printExpression } from "../../compiler/tree/print.js";
import { checkText, underlined } from "../diagnostics/support.js";

const CARDS = [
  { id: "sloop", type: "ship", points: 3, metadata: { masts: 1, flag: "red", cargo: ["tea"], speed: 1.5, old: true } },
  { id: "galleon", type: "ship", points: 8, metadata: { masts: 3, flag: "blue", cargo: ["tea", "silk"] } },
  { id: "pier", type: "building", points: 2 },
];

/** A small game whose last card, `crane`, has these keys. `more` lists cards to put before it. */
export const gameWith = (card = {}, { more = [], ...rest } = {}) => ({
  game: "Harbour",
  boxes: [{ name: "base", cards: [...CARDS, ...more, { id: "crane", ...card }] }],
  ...rest,
});

export const equal = (field, value) => ({ condition: "equal", field, value });

/** Each diagnostic has `at`, the text that it points at, without the quotes around a whole string. */
export function diagnose(file) {
  const text = JSON.stringify(file, null, 1);
  const at = (place) => underlined(text, place).replace(/^"(.*)"$/, "$1");
  const { game, diagnostics } = checkText(text);
  const placed = diagnostics.map((each) => ({ ...each, at: at(each), relatedAt: (each.related ?? []).map(at) }));
  return { game, diagnostics: placed };
}

export const codesOf = (file) => diagnose(file).diagnostics.map(({ code }) => code);

/** The game must give exactly one diagnostic. `says` is looked for in its message and suggestion. */
export function expectOne(file, code, at, says) {
  const { diagnostics } = diagnose(file);
  expect(diagnostics).toMatchObject([at === undefined ? { code } : { code, at }]);
  if (says) expect(`${diagnostics[0].message} ${diagnostics[0].suggestion ?? ""}`).toContain(says);
  return diagnostics[0];
}

/** The tree of a game that has no errors. */
export function lowered(file) {
  const { game, diagnostics } = diagnose(file);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return game;
}

export const lastCard = (card, rest) => lowered(gameWith(card, rest)).cards.at(-1);

export const printed = (lines) => lines.map(({ value }) => printExpression(value));
