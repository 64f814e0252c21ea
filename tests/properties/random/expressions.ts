// Random, well-typed expressions.
import { readableFields } from "./deck.js";

const quote = (text) => JSON.stringify(text);

/**
 * Makers of expressions for one place in a game. `place` has the `phase`, the card that is `self` if there is one,
 * and the `variables` in scope as `{ name, kind, field }`, where `field` tells which values a text can hold.
 */
export function expressionsFor(dice, deck, place) {
  const { int, chance, pick, times, oneOf } = dice;
  const { phase, self, variables = [], depth = 3, loops = 0 } = place;
  const deeper = () => expressionsFor(dice, deck, { ...place, depth: depth - 1 });
  const scoring = phase === "bonus" || phase === "tieBreak";
  const seesTable = phase !== "printed";
  const seesSeats = deck.uses.seats && (scoring || phase === "requires");
  const branches = depth > 0;
  const mayLoop = branches && loops < 2 && seesTable;

  const fields = (...kinds) => readableFields(deck, phase).filter((field) => kinds.includes(field.kind));
  const typesField = fields("texts").find((field) => field.name === "types");
  const inScope = (kind) => variables.filter((variable) => variable.kind === kind);
  const cardNames = [
    ...inScope("card").flatMap(({ name }) => [name, name, name]),
    ...(self && seesTable ? ["self"] : []),
  ];
  const hasCard = cardNames.length > 0;
  const card = () => pick(cardNames);
  const read = ({ name }) => {
    const own = self && seesTable && (self.inputs?.[name] ?? self.choices?.[name]);
    if (own && chance(0.5)) return name;
    return name.includes(" ") || chance(0.05) ? `${card()}[${quote(name)}]` : `${card()}.${name}`;
  };
  const fromField = (kind) => hasCard && fields(kind).length > 0 && (() => read(pick(fields(kind))));
  const fromVariable = (kind) => inScope(kind).length > 0 && (() => pick(inScope(kind)).name);
  const literalOf = (field) =>
    quote(pick(field.name === "types" && chance(0.8) ? field.values.slice(0, 5) : field.values));

  const seat = () =>
    pick(["me", ...(seesSeats ? ["left", "right"] : []), ...inScope("seat").flatMap(({ name }) => [name, name])]);
  const ofSeat = (name) => (inScope("seat").length > 0 || chance(0.25) ? `${seat()}.${name}` : name);
  const input = (name) => {
    const usable =
      seesTable && deck.inputs[name] && ("default" in deck.inputs[name] || !["requires", "tieBreak"].includes(phase));
    return usable && (() => ofSeat(name));
  };
  const def = (kind) => {
    const usable = deck.defs.filter((one) => one.kind === kind && seesTable && (one.takes !== "card" || hasCard));
    const argument = ({ takes }) =>
      ({ card, type: () => literalOf(typesField), integer: deeper().integer, test: () => test({ kind: "card" }) })[
        takes
      ]();
    const call = (one) => (one.takes ? `${one.name}(${argument(one)})` : one.name);
    return branches && usable.length > 0 && (() => call(pick(usable)));
  };

  /** An arrow function over items of the list, whose body is made by `body`. */
  const arrow = ({ kind, field }, body) => {
    const name = `${kind[0]}${variables.length}`;
    const inner = { ...place, depth: depth - 1, loops: loops + 1, variables: [...variables, { name, kind, field }] };
    return `${name} => ${body(expressionsFor(dice, deck, inner))}`;
  };
  const test = (list) => arrow(list, (inner) => inner.boolean());
  const amount = (list) => arrow(list, (inner) => inner.integer());

  /** Lists are `{ text, kind, field }`. */
  function refined(list, another) {
    if (!mayLoop || chance(0.55)) return list;
    const step = oneOf(
      () => `filter(${test(list)})`,
      () => `filter(${test(list)})`,
      () => "distinct()",
      another && (() => `concat(${another().text})`),
    );
    return { ...list, text: `${list.text}.${step}` };
  }

  function cards() {
    const zones = Object.keys(deck.zones);
    const text = oneOf(
      () => ofSeat("hand"),
      () => ofSeat("hand"),
      () => ofSeat("hand") + (chance(0.5) ? ".all" : ""),
      zones.length > 0 && (() => ofSeat(pick(zones))),
      fromField("cards"),
      hasCard && chance(0.2) && (() => `[${times(1, 2, card).join(", ")}]`),
      mayLoop &&
        chance(0.2) &&
        (() => `(${deeper().boolean()} ? ${deeper().cards().text} : ${chance(0.3) ? "[]" : deeper().cards().text})`),
      mayLoop && seesSeats && chance(0.4) && (() => "seats.flatMap(seat => seat.hand)"),
    );
    return refined({ text, kind: "card" }, () => deeper().cards());
  }

  function texts() {
    const field = pick(fields("text", "texts"));
    const method = field.kind === "text" ? "map" : "flatMap";
    const list = oneOf(
      () => ({ text: "types", field: typesField }),
      () => ({ text: `${deeper().cards().text}.${method}(item => item.${field.name})`, field }),
      hasCard && (() => ({ text: field.kind === "text" ? `[${read(field)}, ${read(field)}]` : read(field), field })),
    );
    return refined({ ...list, kind: "text" });
  }

  function integers() {
    const source = () => deeper().cards();
    const text = oneOf(
      () => `[${times(1, 3, deeper().integer).join(", ")}]`,
      () => pick([`range(${int(0, 4)})`, `range(${int(-2, 2)}, ${int(1, 5)})`, `range(${deeper().integer()} % 5)`]),
      () => `${source().text}.map(${amount({ kind: "card" })})`,
      () => `runs(${source().text}.map(item => item.${pick(["points", "types.length"])}))`,
      branches && (() => `runs(${deeper().integers().text})`),
      fromField("integers"),
      fields("integers").length > 0 && (() => `${source().text}.flatMap(item => item.pips)`),
    );
    return refined({ text, kind: "integer" }, () => ({ text: `[${int(0, 3)}]` }));
  }

  const seats = () => refined({ text: pick(["seats", "seats", "[left, right]"]), kind: "seat" });
  const anyList = () => oneOf(cards, cards, cards, texts, integers, seesSeats && seats);
  const over = (make, list = anyList()) => `${list.text}.${make(list)}`;

  function integer() {
    const leaves = [() => String(int(-2, 6)), fromVariable("integer"), fromField("integer"), fromField("integer")];
    leaves.push(
      input("tokens"),
      input("players"),
      deck.uses.position && seesTable && hasCard && (() => `${card()}.position`),
    );
    if (!branches || chance(0.2)) return oneOf(...leaves);
    const next = deeper().integer;
    const divisor = () => pick(["2", "3", "-2", `max(1, ${next()})`]);
    if (mayLoop && chance(0.55))
      return oneOf(
        () => over(() => "length"),
        () => over((list) => `count(${test(list)})`),
        () => over((list) => `count(${test(list)})`),
        () => over((list) => `${pick(["sum", "sum", "min", "max"])}(${amount(list)})`),
        () => over(() => `${pick(["sum", "min", "max"])}()`, integers()),
      );
    return oneOf(
      () => `(${next()} ${pick(["+", "-"])} ${next()})`,
      () => `(${int(-3, 3)} * ${next()})`,
      () => `(${next()} % 7 * (${next()} % 5))`,
      () => `${pick(["-", "-", "+"])}(${next()})`,
      () => (chance(0.5) ? `div(${next()}, ${divisor()})` : `(${next()} % ${divisor()})`),
      () => `${pick(["min", "max"])}(${times(2, 3, next).join(", ")})`,
      () => `(${deeper().boolean()} ? ${next()} : ${next()})`,
      () => `(${deeper().boolean()} ? ${int(1, 9)} : 0)`,
      () => `table(${next()}, [${times(1, 4, () => (chance(0.8) ? int(-5, 20) : next())).join(", ")}])`,
      def("integer"),
    );
  }

  /** A text that shares values with `field`, so that comparing the two is no error. */
  function textLike(field) {
    const named = inScope("text").filter((variable) => variable.field.name === field.name);
    return oneOf(
      () => literalOf(field),
      named.length > 0 && (() => pick(named).name),
      named.length > 0 && (() => pick(named).name),
      hasCard && field.kind === "text" && (() => read(field)),
      hasCard &&
        field.name === "types" &&
        fields("text").some(({ name }) => name === "suit") &&
        (() => read({ name: "suit" })),
    );
  }

  const equality = () => pick(["===", "===", "!==", "==", "!="]);
  const comparison = () => pick(["<", "<=", ">", ">=", "===", "!=="]);

  function cardTest() {
    const statuses = [
      ...(seesTable ? ["hasPenalty"] : []),
      ...(scoring || phase === "blanks" ? ["cleared"] : []),
      ...(scoring ? ["blanked"] : []),
    ];
    const [text, list] = [pick(fields("text")), pick(fields("texts"))];
    return oneOf(
      () => `${card()}.is(${textLike(typesField)})`,
      () => `${card()}.is(${times(1, 3, () => textLike(typesField)).join(", ")})`,
      () => `${read(text)} ${equality()} ${textLike(text)}`,
      () => `${read(list)}.includes(${textLike(list)})`,
      () => `${read(pick(fields("integer")))} ${comparison()} ${int(0, 6)}`,
      () => `${card()}.has(${quote(pick(fields("integer", "text", "texts", "boolean")).name)})`,
      fromField("boolean"),
      fields("decimal").length > 0 && (() => `${card()}.weight ${comparison()} ${pick(["1", "1.5"])}`),
      statuses.length > 0 && (() => `${card()}.${pick(statuses)}`),
      cardNames.length > 3 && (() => `${card()} ${equality()} ${card()}`),
    );
  }

  function boolean() {
    if (hasCard && chance(inScope("card").length > 0 ? 0.55 : 0.15)) return `(${cardTest()})`;
    const next = deeper().boolean;
    const text = pick(inScope("text"));
    return `(${oneOf(
      () => `${deeper().integer()} ${comparison()} ${chance(0.6) ? int(0, 3) : deeper().integer()}`,
      input("crowned"),
      text && (() => `${text.name} ${equality()} ${textLike(text.field)}`),
      text?.field.name === "types" && (() => `hand.count(item => item.is(${text.name})) ${comparison()} ${int(1, 2)}`),
      inScope("seat").length > 0 && (() => `${seat()} ${equality()} ${seat()}`),
      seesTable && deck.uses.boxes && chance(0.3) && (() => `inPlay(${quote(pick(deck.boxes).name)})`),
      branches && (() => `${next()} ${pick(["&&", "||", "&&", "||", "===", "!=="])} ${next()}`),
      branches && (() => (chance(0.7) ? `!${next()}` : `${next()} ? ${next()} : ${next()}`)),
      mayLoop && (() => over((list) => `${pick(["some", "some", "every"])}(${test(list)})`)),
      mayLoop && (() => over((list) => `includes(${textLike(list.field)})`, texts())),
      mayLoop && chance(0.3) && (() => over(() => `includes(${deeper().integer()})`, integers())),
      mayLoop && hasCard && chance(0.5) && (() => over(() => `includes(${card()})`, cards())),
      mayLoop && chance(0.4) && (() => over((list) => `hasEach(${times(1, 3, () => test(list)).join(", ")})`)),
      def("boolean"),
    )})`;
  }

  return { integer, boolean, cards, integers, textLike };
}

/** Defs that any phase but `printed` may use. Each is added to `deck.defs`, for later ones to call. */
export function randomDefs(dice, deck) {
  const uses = { type: "hand.count(c => c.is(x))", test: "hand.count(x)" };
  return Object.fromEntries(
    dice.times(1, 3, (i) => {
      const def = {
        name: `def${i}`,
        kind: dice.pick(["integer", "boolean"]),
        takes: dice.pick([null, "card", "integer", "type", "test"]),
      };
      const use = uses[def.takes];
      const variables = def.takes && !use ? [{ name: "x", kind: def.takes }] : [];
      const plain = { ...deck, inputs: {} };
      let body = expressionsFor(dice, plain, { phase: "choices", variables, depth: 2, loops: 1 })[def.kind]();
      if (use) body = `${use} ${def.kind === "integer" ? "+" : "> 1 ||"} ${body}`;
      deck.defs.push(def);
      return [def.name, def.takes ? `x => ${body}` : body];
    }),
  );
}
