// Small games that are nearly all defs: with arguments of every kind, nested, and called from many rules. Their names
// collide with one another and with the emitter's, some rules may fail, and some loop enough to count their steps.
import { LOCAL_NAMES } from "../../../compiler/emit/output.js";
import { check } from "../../../compiler/check/index.js";
import { sourceOf } from "../../support/compile.js";

const TYPES = "red blue green gold ash ice oak elm sky sea".split(" ");
const SUITS = ["cups", "coins", "swords"];
const NAMES = [
  ...LOCAL_NAMES.filter((name) => !["self", "card", "types"].includes(name)),
  ..."a b c c2 i2 n2 size2 my_count myCount number boolean checked spend lazily blame score ñ $".split(" "),
];
const PARAMETERS = ["integer", "integer", "type", "suit", "boolean", "card", "seat", "cards", "integers", "test"];

/** The errors that the generator cannot foresee. A game with one is dealt again, and any other fails the property. */
const UNFORESEEN = ["expression-limit", "zero-divisor", "number-limit"];

/** Makers of each kind of value. `scope` has the kind of each name in reach. */
export function makersFor(dice, game, scope, depth, loops = 0) {
  const { int, chance, pick, times, oneOf } = dice;
  const next = () => makersFor(dice, game, scope, depth - 1, loops);
  const isDeep = depth > 0;
  const mayLoop = isDeep && loops < 3;
  const namesOf = (kind) => [...scope.keys()].filter((name) => scope.get(name) === kind);
  const named = (kind) => namesOf(kind).length > 0 && (() => pick(namesOf(kind)));
  const mostly = (kind, otherwise) => (named(kind) && chance(0.7) ? named(kind)() : otherwise());
  const hasCard = namesOf("card").length > 0;

  function arrow(kinds, result, looping = 1) {
    const names = dice.some(game.names, kinds.length, kinds.length);
    const inner = new Map([...scope, ...names.map((name, i) => [name, kinds[i]])]);
    return `(${names.join(", ")}) => ${makersFor(dice, game, inner, depth - 1, loops + looping)[result]()}`;
  }
  function call(result) {
    const usable = game.defs.filter((def) => def.result === result && !scope.has(def.name) && def.loops + loops < 4);
    const written = ({ name, takes }) => (takes.length > 0 ? `${name}(${takes.map((kind) => next()[kind]())})` : name);
    return isDeep && usable.length > 0 && (() => written(pick(usable)));
  }
  const naming = (result, kind = pick(["integer", "cards", "integers", "card"])) =>
    isDeep && (() => `(${arrow([kind], result, 0)})(${next()[kind]()})`);
  /** Lines of `const` and a `return`. An integer reads each again, under a test that may guard it. */
  function block(result) {
    const names = dice.some(game.names, 1, 3);
    const inner = new Map([...scope, ...names.map((name) => [name, "not yet given"])]);
    const makers = () => makersFor(dice, game, new Map(inner), depth - 1, loops);
    const lines = names.map((name) => {
      const kind = pick(PARAMETERS);
      const line = `const ${name} = ${makers()[kind]()}; ${pick(["", "", "// a / b", "/* } */"])}`;
      inner.set(name, kind);
      return line;
    });
    const guarded = (name) => `(${makers().boolean()} ? ${USES[inner.get(name)](name)} : 1)`;
    const uses = result === "integer" ? names.flatMap((name) => times(0, 2, () => guarded(name))) : [];
    return [...lines, `return ${[makers()[result](), ...uses].join(" + ")};`].join("\n");
  }
  const inBlock = (result) => isDeep && (() => `(() => {\n${block(result)}\n})()`);
  const either = (result) => isDeep && (() => `(${next().boolean()} ? ${next()[result]()} : ${next()[result]()})`);
  const rarely = (maker) => chance(0.3) && maker;

  const test = () => mostly("test", () => arrow(["card"], "boolean"));
  const seat = () => mostly("seat", () => pick(game.seats));
  const type = () =>
    mostly("type", () => (hasCard && chance(0.15) ? `${card()}.types.at(1)` : `'${pick(game.types)}'`));
  const suit = () => mostly("suit", () => (hasCard && chance(0.4) ? `${card()}.suit` : `'${pick(SUITS)}'`));
  const found = () => `${next().cards()}.${mayLoop && chance(0.5) ? `find(${test()})` : `at(${int(-1, 2)})`}`;
  const card = () => (hasCard && chance(0.85) ? named("card")() : oneOf(found, call("card")));

  const cards = () =>
    mostly("cards", () =>
      oneOf(
        () => pick(["hand", "hand", "hand.all", `${seat()}.hand`]),
        mayLoop && (() => `${next().cards()}.filter(${test()})`),
        mayLoop && rarely(() => `${next().cards()}.sortBy(${arrow(["card"], "integer")})`),
        isDeep && rarely(() => `${next().cards()}.slice(${next().integer()})`),
        isDeep && rarely(() => `${next().cards()}.reverse()`),
        rarely(either("cards")),
        rarely(inBlock("cards")),
        call("cards"),
      ),
    );
  const integers = () =>
    mostly("integers", () =>
      oneOf(
        () => `[${times(1, 3, () => next().integer())}]`,
        isDeep && (() => `range(${next().integer()} % 4)`),
        mayLoop && (() => `${next().cards()}.map(${arrow(["card"], "integer")})`),
        isDeep && rarely(() => pick([`${next().integers()}.distinct()`, `runs(${next().integers()})`])),
        call("integers"),
      ),
    );

  function risk() {
    const [a, b] = [next().integer(), next().integer()];
    return pick([`div(${a}, ${b})`, `(${b} !== 0 ? ${a} % ${b} : 1)`, `(${a} * 900000000 % 7)`]);
  }
  function integer() {
    const leaves = [
      () => String(int(-1, 4)),
      named("integer"),
      named("integer"),
      hasCard && (() => `${card()}.${pick(["points", "points", "position", "types.length"])}`),
      rarely(() => `${seat()}.tokens`),
      named("integers") && (() => `${integers()}.at(${int(-1, 1)})`),
    ];
    if (!isDeep || chance(0.15)) return oneOf(...leaves);
    const fold = pick(["sum", "sum", "max", "min"]);
    return oneOf(
      ...times(4, 4, () => call("integer")),
      () => `(${next().integer()} ${pick(["+", "-", "*"])} ${next().integer()})`,
      () => `table(${next().integer()}, [${times(2, 3, () => next().integer())}])`,
      chance(game.risk) && risk,
      either("integer"),
      rarely(naming("integer")),
      inBlock("integer"),
      mayLoop && (() => `${cards()}.count(${test()})`),
      mayLoop && (() => `${cards()}.reduce(${arrow(["integer", "card"], "integer")}, ${next().integer()})`),
      mayLoop && rarely(() => `${cards()}.matching(${arrow(["card"], "integers")})`),
      mayLoop && rarely(() => `${integers()}.indexOf(${next().integer()})`),
      mayLoop && rarely(() => `${cards()}.indexOf(${card()})`),
      mayLoop && (() => `${cards()}.${fold}(${arrow(["card"], "integer")})`),
      mayLoop && (() => `${integers()}.${fold}(${arrow(["integer"], "integer")})`),
      mayLoop && rarely(() => `${hasCard ? `${card()}.` : ""}types.${fold}(${arrow(["type"], "integer")})`),
      mayLoop &&
        rarely(() => `${cards()}.groups(${arrow(["card"], "integer")}).${fold}(${arrow(["cards"], "integer")})`),
      mayLoop && game.seats.length > 1 && (() => `seats.${fold}(${arrow(["seat"], "integer")})`),
    );
  }
  const boolean = () =>
    oneOf(
      () => `(${next().integer()} ${pick(["<", ">=", "===", "!=="])} ${next().integer()})`,
      named("boolean"),
      named("seat") && (() => `(${seat()} === ${seat()})`),
      hasCard && (() => `${card()}.is(${type()})`),
      hasCard && (() => `(${card()}.suit ${pick(["===", "!=="])} ${suit()})`),
      hasCard && rarely(() => `(${card()} !== ${card()})`),
      hasCard && named("test") && (() => `${named("test")()}(${card()})`),
      isDeep && (() => `(${pick(["", "!"])}${next().boolean()} ${pick(["&&", "||"])} ${next().boolean()})`),
      mayLoop && (() => `${cards()}.${pick(["some", "every"])}(${test()})`),
      mayLoop && rarely(() => `${integers()}.includes(${next().integer()})`),
      mayLoop && rarely(() => `${cards()}.hasEach(${test()}, ${test()})`),
      rarely(inBlock("boolean")),
      call("boolean"),
      call("boolean"),
    );
  return { integer, boolean, type, suit, card, seat, cards, integers, test, arrow, block };
}

/** A use of each kind of parameter, so that a wrong argument shows. */
const USES = {
  integer: (name) => name,
  type: (name) => `hand.count(it => it.is(${name}))`,
  suit: (name) => `hand.count(it => it.suit === ${name})`,
  boolean: (name) => `(${name} ? 2 : 0)`,
  card: (name) => `${name}.points`,
  seat: (name) => `${name}.hand.length`,
  cards: (name) => `${name}.sum(it => it.points)`,
  integers: (name) => `${name}.length`,
  test: (name) => `hand.count(${name})`,
};

function randomDef(dice, game, name) {
  const { int, chance, pick, some, times } = dice;
  const takes = times(0, 3, () => pick(PARAMETERS));
  const names = some(game.names, takes.length, takes.length);
  const result = pick(["integer", "integer", "integer", "integer", "boolean", "boolean", "cards", "integers", "card"]);
  const loops = int(1, 2);
  const body = makersFor(dice, game, new Map(names.map((one, i) => [one, takes[i]])), int(2, 3), 3 - loops)[result]();
  const uses = result === "integer" ? takes.flatMap((kind, i) => (chance(0.5) ? USES[kind](names[i]) : [])) : [];
  game.defs.push({ name, takes, result, loops });
  const text = `${takes.length > 0 ? `(${names.join(", ")}) => ` : ""}${[body, ...uses].join(" + ")}`;
  return [name, chance(0.5) ? text.split("\n") : text];
}

export function randomLibrary(dice) {
  const { int, chance, pick, some, times, maybe } = dice;
  const names = some(NAMES, 8, 12);
  const seats = chance(0.4) ? ["me", "left", "right"] : ["me"];
  const game = { names, seats, types: TYPES.slice(0, pick([3, 10])), risk: pick([0, 0.3, 1]), defs: [] };
  const defNames = some(names, 3, 7).filter((name) => /^[a-z]/.test(name));
  const defs = Object.fromEntries(defNames.map((name) => randomDef(dice, game, name)));
  const rule = (scope) => {
    const makers = makersFor(dice, game, new Map(scope), int(2, 3));
    return chance(0.3) ? makers.block("integer") : makers.integer();
  };
  const early = (scope) =>
    makersFor(dice, { ...game, defs: seats.length > 1 ? [] : game.defs, seats: ["me"] }, scope, 2);
  const where = () => early(new Map(["self", "card"].map((name) => [name, "card"]))).boolean();

  const plain = [
    { id: "every", points: 1, types: game.types },
    ...SUITS.map((suit, points) => ({ id: suit, points, types: some(game.types, 1, 2), metadata: { suit } })),
  ];
  const ruled = names.map((id) => ({
    id,
    points: int(0, 4),
    types: some(game.types, 0, 2),
    ...maybe(0.5, "unique", () => true),
    ...maybe(0.5, "metadata", () => ({ suit: pick(SUITS) })),
    ...maybe(0.05, "blanks", () => [{ where: where() }]),
    ...maybe(0.05, "modify", () => [{ where: where(), add: { points: 2 } }]),
    bonus: { expr: times(1, 2, () => rule([["self", "card"]])) },
  }));
  const file = {
    game: "Library",
    maxCards: pick([6, 6, 30, 100]),
    players: { max: 3 },
    inputs: { tokens: { max: 3, default: 1 } },
    defs,
    translations: { others: Object.fromEntries(some(names, 0, 8).map((name) => [name, { en: name }])) },
    rules: Object.fromEntries(some(names, 0, 2).map((name) => [name, rule([])])),
    boxes: [{ name: "base", cards: [...ruled, ...plain] }],
  };
  if (check(sourceOf(file)).diagnostics.some(({ code }) => UNFORESEEN.includes(code))) return randomLibrary(dice);

  const hand = () => ({
    cards: dice.shuffled([...some(names, 1, 2), ...times(0, 4, () => pick(plain).id)]),
    tokens: int(0, 3),
  });
  const tables = times(12, 12, () => ({ seats: times(1, 3, hand) }));
  return { tables, hands: seats.length > 1 ? [] : times(20, 20, hand), file };
}
