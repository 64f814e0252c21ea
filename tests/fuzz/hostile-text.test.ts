import { expect, test } from "vitest";
import { compileGame, loadFiles } from "../support/compile.js";
import { typeErrors } from "../support/typecheck.js";
import { HOSTILE } from "./mutate.js";

// Every text is at once an id, a type, a box, a field, a value, an option, a rule, a count and a language.
const cardFor = (text) => {
  const literal = JSON.stringify(text);
  return {
    id: text,
    points: 1,
    types: [text],
    todo: text,
    metadata: { [text]: text },
    choices: { pick: { options: [text, "plain"] } },
    bonus: {
      affectCards: "all",
      countCards: [{ conditions: [{ condition: "equal", field: text, value: text }], multiply: 10 }],
      countOtherItems: [{ translation: text, multiply: 100 }],
      expr: `self.is(${literal}) && self.id === ${literal} && self[${literal}] === ${literal} && pick === ${literal} ? 1000 : 0`,
      translation: text,
    },
  };
};

const gameFor = (texts) => {
  const each = (make) => Object.fromEntries(texts.map((text) => [text, make(text)]));
  const names = each((text) => ({ en: text, [texts[0]]: text }));
  return {
    game: texts.join(""),
    description: texts.join(""),
    rules: each((text) => `inPlay(${JSON.stringify(text)}) ? 10000 : 0`),
    requires: each((text) => `!inPlay(${JSON.stringify(text)})`),
    boxes: texts.map((text) => ({ name: text, cards: [cardFor(text)] })),
    translations: { cards: names, others: names },
    layouts: { dialogCards: { title: texts.map((text) => ({ type: "text", value: text, style: text })) } },
  };
};

test.each([true, false])("hostile text stays text in a module (formatted: %s)", async (format) => {
  const files = await compileGame(gameFor(HOSTILE), { format });
  const { score, explain, cardName } = loadFiles(files);
  for (const text of HOSTILE) {
    const hand = { boxes: [text], cards: [{ id: text, pick: text, counts: { [text]: 1 } }] };
    expect(score(hand), text).toBe(11_111);
    expect(explain(hand), text).toMatchObject({ total: 11_111, broken: [expect.anything()] });
    expect(cardName(text, "en")).toBe(text);
  }
  expect(globalThis.escaped).toBeUndefined();
  for (const { text } of files)
    expect(text).not.toMatch(/[^\P{Cc}\n\t]|[\u2028\u2029\u202e]|<\/script|^\s*\/\/\s*@ts-/mu);
  expect(typeErrors(files, ["nodenext"])).toEqual([]);
});
