// The shapes that real games write and the compiler has shortcuts for, which free-form expressions rarely hit.
import { expressionsFor } from "./expressions.js";

export function idiomsFor(dice, deck, phase, self) {
  const { int, chance, pick, times, oneOf } = dice;
  const about = expressionsFor(dice, deck, { phase, depth: 0, variables: [{ name: "c", kind: "card" }] });
  const field = (name) => deck.fields.find((one) => one.name === name);
  const literal = (name) => JSON.stringify(pick(field(name).values.slice(0, 8)));
  const order = () => pick(["<", "<=", ">", ">=", "===", "!=="]);
  const steps = () => `[${[pick([0, 0, 0, 2]), pick([0, 0, 1]), ...times(1, 4, () => int(-4, 30))].join(", ")}]`;

  const simpleTest = () =>
    oneOf(
      () => `c.is(${times(1, 2, () => literal("types")).join(", ")})`,
      () => `${pick(["", "", "!"])}c.is(${literal("types")})`,
      () => `c.id ${pick(["===", "===", "!=="])} ${literal("id")}`,
      about.boolean,
    );
  const relation = () =>
    oneOf(
      () => "c !== self",
      () => "c !== self",
      () => pick(["c.id === self.id", "c.points > self.points"]),
      deck.uses.position && (() => `c.position ${order()} self.position`),
      deck.uses.position && (() => `self.position ${order()} c.position`),
    );
  const test = () => `c => ${self && chance(0.4) ? `${relation()} && ` : ""}${simpleTest()}`;

  // Many cards reading one zone is what makes the compiler keep tallies of it.
  const [zone] = Object.keys(deck.zones);
  const pile = () => {
    const own = chance(0.25) ? `hand.filter(${test()})` : pick(["hand", "hand", "hand", "hand.all"]);
    return zone && chance(0.6) ? pick([zone, `${own}.concat(${zone})`]) : own;
  };
  const ofType = () => pick(["hand.count(c => c.is(t))", "hand.filter(c => c.is(t)).map(c => c.id).distinct().length"]);

  const count = () =>
    oneOf(
      () => `${pile()}.count(${test()})`,
      () => `${pile()}.count(${test()})`,
      () =>
        `${pile()}.filter(${test()}).${pick(["sum", "sum", "max", "min"])}(c => ${chance(0.5) ? "c.points" : about.integer()})`,
      () => `${pile()}.${pick(["map(c => c.id).distinct().", "flatMap(c => c.types).distinct().", ""])}length`,
    );

  const boolean = () =>
    oneOf(
      () => `${pick(["", "!"])}${pile()}.${pick(["some", "some", "every"])}(${test()})`,
      () => `${count()} ${order()} ${chance(0.7) ? int(0, 3) : `${int(0, 3)} + ${count()}`}`,
      () => `hand.length <= ${int(1, 5)} + min(1, ${count()})`,
      () => `types.${pick(["some", "every"])}(t => ${ofType()} ${order()} ${int(0, 2)})`,
      () => `${pile()}.hasEach(${times(2, 4, test).join(", ")})`,
      () => `${pick(["", "!"])}(hand.some(${test()}) ${pick(["&&", "||"])} hand.some(${test()}))`,
    );

  const integer = () =>
    oneOf(
      () => `${int(-5, 9)} * ${count()}`,
      () => `${boolean()} ? ${int(-9, 30)} : ${pick([0, 0, count()])}`,
      () => `${count()} * (${boolean()} ? ${int(2, 9)} : ${int(-1, 1)})`,
      () => `table(${count()}, ${steps()})`,
      () => `${pick(["min", "max"])}(${count()}, ${count()}) - ${pick([0, 1, count()])}`,
      () => `div(${count()}, 2) * ${int(-2, 5)}`,
      () => `types.${pick(["sum", "sum", "max", "min"])}(t => table(${ofType()}, ${steps()}))`,
      () => `runs(${pile()}.map(c => c.points)).sum(n => table(n, ${steps()}))`,
    );

  return { integer, boolean };
}
