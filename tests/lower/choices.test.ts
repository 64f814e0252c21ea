// Text inputs, choices that depend on others, and late rules.
import { describe, expect, test } from "vitest";
import { codesOf, expectOne, gameWith, lastCard, lowered, printed } from "./support.js";

const after = "blanking";
const ship = { from: "hand", where: "card.is('ship')" };

describe("inputs", () => {
  test("a text input is one field with other cards' metadata", () => {
    const card = lastCard({
      inputs: { flag: { options: ["green"], when: "read" } },
      bonus: { expr: "hand.count(c => c.flag === 'green')" },
    });
    expect(card.inputs).toMatchObject([{ type: "text", options: ["green"], whenRead: true }]);
    expect([...card.inputs[0].field.type.values]).toEqual(["red", "blue", "green"]);
  });

  test("a seat's text is checked against its options", () => {
    const inputs = { side: { options: ["day", "night"], default: "day" } };
    expect(codesOf(gameWith({}, { inputs, rules: { dark: "side === 'night' ? 1 : 0" } }))).toEqual([]);
    expectOne(
      gameWith({}, { inputs, rules: { dark: "side === 'nigth' ? 1 : 0" } }),
      "unknown-value",
      "'nigth'",
      "night",
    );
  });

  test("a default in quotes is a text only in a text input", () => {
    const inputs = {
      a: { max: 9, default: "5" },
      b: { type: "boolean", default: "TRUE" },
      c: { options: ["5"], default: "5" },
    };
    expect(lowered(gameWith({}, { inputs })).inputs.map((input) => input.default)).toEqual([5, true, "5"]);
  });

  test.each([
    [{ type: "text" }, "incomplete-rule", "side"],
    [{ options: ["a"], max: 1 }, "conflicting-keys", "max"],
    [{ options: ["day"], default: "dya" }, "unknown-value", "dya"],
    [{ max: 3, default: "many" }, "wrong-kind", "many"],
    [{ max: 3, default: "1.5" }, "wrong-kind", "1.5"],
    [{ max: 3, fromRound: true }, "conflicting-keys", "fromRound"],
    [{ max: 3, per: "table", fromSeats: true, fromRound: true }, "conflicting-keys", "fromRound"],
    [{ max: 3, when: "read" }, "ignored-key", "when"],
  ])("%j", (side, code, at) => {
    expectOne(gameWith({}, { inputs: { side }, rounds: {} }), code, at);
  });
});

describe("choices", () => {
  const goods = { options: { expr: "boat.flatMap(c => c.cargo)" } };

  test("computed options read earlier choices, and give the field its kind", () => {
    const { choices } = lastCard({
      choices: {
        boat: { ...ship, required: true },
        goods,
        sizes: { options: { expr: "range(hand.length)" }, count: { max: 2 } },
      },
      bonus: { expr: "goods === 'silk' ? sizes.sum() : 0" },
    });
    expect(choices).toMatchObject([
      { from: "hand", required: true },
      { from: "expression", field: { type: { kind: "text" } } },
      { from: "expression", count: { min: 1, max: 2 }, field: { type: { kind: "list", of: { kind: "integer" } } } },
    ]);
  });

  test("what computed options can be reaches the fields that `modify` gives", () => {
    const card = { choices: { boat: ship, goods }, modify: [{ after, set: { sold: { expr: "goods" } } }] };
    expect(codesOf(gameWith({ ...card, bonus: { expr: "hand.count(c => c.sold === 'silk')" } }))).toEqual([]);
    expectOne(gameWith({ ...card, bonus: { expr: "hand.count(c => c.sold === 'red')" } }), "unknown-value", "'red'");
  });

  test("a count makes a list", () => {
    const choices = {
      two: { options: ["tea", "silk"], count: 2 },
      kinds: { from: "types", count: 1 },
      fleet: { ...ship, count: 3 },
    };
    expect(lastCard({ choices }).choices.map(({ field }) => field.type.of.kind)).toEqual(["text", "text", "card"]);
  });

  test.each([
    [{ goods, boat: ship }, "not-settled", "boat", 'Move "boat" above'],
    [{ boat: { ...ship, after }, goods }, "not-settled", "boat", "blanking"],
    [{ boat: ship, mate: { from: "hand", where: "card.boat.length > 0" } }, "not-settled", "boat", "as listed"],
    [{ boat: { options: { expr: "hand" } } }, "wrong-kind", "hand", '"from": "hand"'],
    [{ boat: { options: { expr: "1" } } }, "wrong-kind", "1", "a list"],
    [{ flag: { options: { expr: "[1]" } } }, "mixed-field", "[1]", "a text elsewhere"],
    [{ boat: { ...ship, count: { min: 3, max: 2 } } }, "invalid-bounds", "2", "minimum"],
  ])("a faulty choice: case %#", (choices, code, at, says) => {
    expectOne(gameWith({ choices }), code, at, says);
  });
});

describe("late rules", () => {
  test("alone can read a late choice, or a field that only they give", () => {
    const choices = { boat: { ...ship, after } };
    const rule = { where: "boat.includes(card)", set: { points: { expr: "hand.length" } } };
    expectOne(gameWith({ choices, modify: [rule] }), "not-settled", "boat", '"after": "blanking"');
    expect(lastCard({ choices, modify: [{ ...rule, after }] }).modify).toMatchObject([
      { late: true, changes: [{ contested: false, value: { list: { unblanked: true } } }] },
    ]);
    const modify = [{ after, set: { wet: true } }];
    expectOne(gameWith({ modify, blanks: [{ where: "card.wet" }] }), "not-settled", "wet");
    expect(codesOf(gameWith({ modify, blanks: [{ after, where: "card.wet" }] }))).toEqual([]);
  });

  test("read no other seat, and are never `first`", () => {
    expectOne(gameWith({ blanks: [{ after, where: "left.hand.length > 0" }] }), "not-settled", "left");
    expectOne(gameWith({ blanks: [{ after, first: true }] }), "conflicting-keys", "after");
  });

  test("a clear may take rules, and a copy from neighbours reads printed fields", () => {
    expect(lastCard({ clears: [{ type: "rules" }] }).clears).toMatchObject([{ rules: true, picks: null }]);
    const copy = { from: "neighbours", attributes: { bonus: true } };
    expect(lastCard({ copy }).copy.from).toBe("neighbours");
    expectOne(gameWith({ copy: { ...copy, where: "self.points > 0" } }), "not-settled", "self");
  });
});

describe("warnings", () => {
  test.each(["boat.includes(card)", "card.old && boat.some(c => c === card)", "card === boat.at(0)"])(
    "a pick blanked by %s",
    (where) => {
      const card = { choices: { boat: ship }, blanks: [{ where }] };
      expectOne(
        gameWith({ ...card, penalty: { expr: "-boat.sum(c => c.points)" } }),
        "blanked-pick",
        "boat",
        "boat.all",
      );
      const expr = "-self.boat.all.sum(c => c.printed.points)";
      expect(codesOf(gameWith({ ...card, penalty: { expr } }))).toEqual([]);
      expect(printed(lastCard({ ...card, penalty: { expr } }).penalty)).toEqual([expr]);
    },
  );

  test("a pick that is spared is no mistake", () => {
    expect(
      codesOf(
        gameWith({
          choices: { boat: ship },
          blanks: [{ where: "!boat.includes(card)" }],
          bonus: { expr: "boat.length" },
        }),
      ),
    ).toEqual([]);
  });

  test("an option that nothing can match", () => {
    const giving = (options, field, expr) =>
      gameWith({ choices: { goods: { options } }, modify: [{ add: { [field]: { expr: "goods" } } }], bonus: { expr } });
    expectOne(giving(["tea", "slik"], "cargo", "self.cargo.length"), "never-matches", "slik", '"silk"');
    expect(codesOf(giving(["tea", "rum"], "cargo", "self.cargo.count(t => t === 'rum')"))).toEqual([]);
    expect(codesOf(giving(["a", "b"], "marks", "hand.flatMap(c => c.marks).distinct().length"))).toEqual([]);
  });
});
