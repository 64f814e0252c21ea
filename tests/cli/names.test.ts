import { expect, test } from "vitest";
import { resolveBox, resolveCard } from "../../cli/hands/names.js";
import { loadGame } from "../support/compile.js";
import { grove } from "./project.js";

const game = grove();
Object.assign(game.translations.cards.owl, { pl: "Mała sowa", ru: "Совёнок", de: "Axe" });
const module = await loadGame(game);

test.each([
  ["OAK", "oak"],
  ["old oak", "oak"],
  ["roble", "oak"],
  ["ARBOL", "árbol"],
  ["a\u0301rbol", "árbol"],
  ["buho", "owl"],
  ["mala-sowa", "owl"],
  ["совенок", "owl"],
  ["axe", "axe"],
  ["Agua", "pond"],
])("%s is %s", (typed, id) => {
  expect(resolveCard(module, typed)).toBe(id);
});

test("a name that two cards in play share is refused", () => {
  const boxes = ["base", resolveBox(module, "Winter")];
  expect(() => resolveCard(module, "agua", { boxes })).toThrow('names more than one card. Use "pond" or "snow"');
});

test.each([
  ["hahca", 'Did you mean "axe"?'],
  ["old", 'Did you mean "oak"'],
  ["", 'There is no card ""'],
  ["constructor", 'There is no card "constructor"'],
])("%j gets a suggestion, if anything is close", (typed, message) => {
  expect(() => resolveCard(module, typed)).toThrow(message);
});
