// A random game that also uses what seats and rounds offer: earlier rounds, rules read by name, positions, wins,
// requirements on scores, and the inputs that go with them.
import { reference } from "../../reference/index.js";
import { outcome } from "../../support/outcome.js";
import { randomCase } from "./case.js";
import { randomDeck } from "./deck.js";
import { expressionsFor } from "./expressions.js";
import { randomGame } from "./game.js";
import { dealerFor } from "./hands.js";
import { idiomsFor } from "./idioms.js";

/** Inputs of every new form, and rules that show their values. */
function newInputs({ int, chance, pick, some, maybe }, { cards, words }) {
  const held = cards.filter((card) => !card.zone);
  for (const [i, card] of held.entries())
    card.metadata = {
      ...card.metadata,
      ...maybe(i === 0 || 0.7, "room", () => int(0, 3)),
      ...maybe(i === 0 || 0.8, "homes", () => (i === 0 ? words : some(words, 1, 3))),
    };
  const asked = (value) => (chance(0.5) ? { default: value } : maybe(0.6, "when", () => "read"));
  const all = [
    ["stake", { per: pick(["game", "seat"]), options: [0, -2, 5], ...maybe(0.8, "default", () => 5) }, "stake"],
    ["eggs", { per: "card", max: { field: "room" }, ...asked(int(0, 2)) }, "hand.sum(c => c.eggs)"],
    [
      "home",
      { per: "card", options: { field: "homes" }, ...asked(words[0]) },
      `hand.count(c => c.home === ${JSON.stringify(words[0])}) - hand.count(c => !c.has('home'))`,
    ],
  ];
  return all.filter(() => chance(0.35));
}

function randomSeason(dice) {
  const { int, chance, pick, times, oneOf, maybe } = dice;
  const deck = randomDeck(dice);
  Object.assign(deck.uses, { rounds: true, rules: true });
  const file = randomGame(dice, deck);
  const seat = () => (deck.uses.seats ? pick(["me", "me", "left", "right"]) : "me");
  const added = newInputs(dice, deck);
  const rules = { ...file.rules, ...Object.fromEntries(added.map(([name, , rule]) => [`of ${name}`, rule])) };
  const own = ["past0", "past1"].slice(0, int(1, 2));
  const everyRule = [...Object.keys(rules), ...own];
  const ruleOf = (owner, names) => `${owner}rules[${JSON.stringify(pick(names))}]`;

  /** An integer about one earlier seat, `e`. */
  const ofEarlier = (phase) =>
    oneOf(
      () =>
        expressionsFor(dice, deck, { phase, depth: 2, loops: 1, variables: [{ name: "e", kind: "seat" }] }).integer(),
      () =>
        idiomsFor(dice, deck, phase)
          .integer()
          .replace(/(?<![."'\w])hand\b(?!["'])/g, "e.hand"),
      () => `${ruleOf("e.", everyRule)} + e.position - e.before % 7`,
      () => "e.total % 11 + e.earlier.sum(f => f.total % 3 + f.earlier.length)",
      () => "e.hand.all.sum(c => c.total % 5 + c.points + c.position) + e.hand.count(c => hand.includes(c))",
      deck.uses.slots && (() => "e.hand.sum(c => c.host.points + c.attached.sum(d => d.points))"),
      deck.grid && (() => "e.hand.sum(c => c.x + c.neighbours.count(d => e.hand.includes(d) && d.points > c.points))"),
      phase !== "tieBreak" && added.length > 0 && (() => `e.${pick(added)[2].replaceAll(" hand.", " e.hand.")}`),
    );
  const past = (phase) =>
    oneOf(
      () => `${seat()}.earlier.${pick(["sum", "sum", "max"])}(e => ${ofEarlier(phase)})`,
      () => `${seat()}.earlier.${pick(["sum", "sum", "max"])}(e => ${ofEarlier(phase)})`,
      () => "me.earlier.flatMap(e => e.hand).concat(hand).groups(c => c.id).max(g => g.length)",
      phase !== "bonus" && (() => `me.earlier.concat([me]).sum(s => s.total % 7 + s.hand.sum(c => c.total % 3))`),
      () => `${seat()}.position + ${seat()}.earlier.length`,
    );
  const score = (names) =>
    oneOf(
      () => `${ruleOf(pick(["", `${seat()}.`]), names)} % 9`,
      deck.uses.seats && (() => `seats.count(s => ${ruleOf("s.", names)} > s.position)`),
      () => "me.total % 5 + me.before % 3",
    );
  for (const name of own) rules[name] = chance(0.6) ? past("rules") : `${past("rules")} + ${score(Object.keys(rules))}`;
  for (const card of deck.cards.filter((one) => !one.zone && !one.bonus && chance(0.3)))
    card.bonus = { expr: past("bonus") };

  const afterRules = () => (chance(0.3) ? past("tieBreak") : score(everyRule));
  const tests = (prefix, make) => Object.fromEntries(times(1, 2, (i) => [`${prefix}${i}`, make()]));
  const goal = { per: pick(["game", "table"]), options: ["highest", "lowest"], default: pick(["highest", "lowest"]) };
  const asksOrder = chance(0.3);
  return {
    ...file,
    rounds: { ...file.rounds, max: int(3, 5) },
    inputs: { ...file.inputs, ...Object.fromEntries(added), ...(asksOrder && { goal }) },
    ...(asksOrder && { order: { input: "goal" } }),
    rules,
    ...maybe(0.6, "requires", () => ({ ...tests("fair", () => `${afterRules()} < 4`), ...file.requires })),
    ...maybe(0.5, "wins", () => tests("feat", () => `${afterRules()} === ${int(3, 8)}`)),
    ...maybe(0.3, "tieBreak", () => [afterRules()]),
  };
}

/** Few random rounds can all be scored, so it looks among many for some that can. */
export function seasonCase(dice) {
  const { tables, hands, file } = randomCase(dice, 3, randomSeason);
  const [judge, { table }] = [reference(file), dealerFor(dice, file)];
  const scored = [];
  for (let tries = 0; tries < 30 && scored.length < 3; tries++) {
    const given = table();
    if (given.rounds?.length > 1 && typeof outcome(() => judge.scoreTable(given)) !== "string") scored.push(given);
  }
  return { tables: [...scored, ...tables.slice(3)], hands, file };
}
