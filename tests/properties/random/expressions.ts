// Random, well-typed expressions.
import { readableFields } from "./deck.js";
import { listsFor } from "./lists.js";

const quote = (text) => JSON.stringify(text);

/**
 * Makers of expressions for one place in a game. `place` has the `phase`, the card that is `self` if there is one,
 * and the `variables` in scope as `{ name, kind, field, item }`, with the last three as for the items of a list.
 */
export function expressionsFor(dice, deck, place) {
  const { int, chance, pick, times, oneOf } = dice;
  const { uses } = deck;
  const { phase, self, variables = [], depth = 3, loops = 0 } = place;
  const deeper = () => expressionsFor(dice, deck, { ...place, depth: depth - 1 });
  const scoring = ["bonus", "rules", "tieBreak"].includes(phase);
  const seesTotals = uses.totals && scoring && phase !== "bonus";
  const seesTable = phase !== "printed";
  const seesSeats = deck.uses.seats && (scoring || phase === "requires");
  const branches = depth > 0;
  const mayLoop = branches && loops < 2 && seesTable;
  const maySearch = uses.searches && loops === 0 && (scoring || phase === "requires");

  const fields = (...kinds) => readableFields(deck, phase).filter((field) => kinds.includes(field.kind));
  const typesField = fields("texts").find((field) => field.name === "types");
  const isPrinted = (name) => readableFields(deck, "printed").some((field) => field.name === name);
  const inScope = (kind) => variables.filter((variable) => variable.kind === kind);
  const cardNames = [
    ...inScope("card").flatMap(({ name }) => [name, name, name]),
    ...(self && seesTable ? ["self"] : []),
  ];
  const hasCard = cardNames.length > 0;
  /** A card, which may be absent. */
  const card = () =>
    chance(0.8) || !seesTable
      ? pick(cardNames)
      : oneOf(
          () => pick(cardNames),
          uses.slots && (() => `${pick(cardNames)}.host`),
          uses.order && (() => `${branches ? deeper().cards().text : "hand"}.at(${int(-2, 3)})`),
        );
  /** A card whose fields are to be read. */
  const face = () => (uses.printed && seesTable && chance(0.15) ? `${card()}.printed` : card());
  const read = ({ name }) => {
    const own = self && seesTable && (self.inputs?.[name] ?? self.choices?.[name]);
    if (own && chance(0.5)) return name;
    return name.includes(" ") || chance(0.05)
      ? `${card()}[${quote(name)}]`
      : `${isPrinted(name) ? face() : card()}.${name}`;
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
    const usable = deck.defs.filter(
      (one) => one.kind === kind && seesTable && (!one.takes.includes("card") || hasCard),
    );
    const makers = {
      card,
      type: () => literalOf(typesField),
      integer: () => deeper().integer(),
      cards: () => deeper().cards().text,
      test: () => test({ kind: "card" }),
    };
    const call = ({ name, takes }) =>
      takes.length > 0 ? `${name}(${takes.map((taken) => makers[taken]()).join(", ")})` : name;
    return branches && usable.length > 0 && (() => call(pick(usable)));
  };

  /** An arrow function over an item of each list, whose body is made by `body`. */
  const arrow = (lists, body) => {
    const bound = lists.map(({ kind, field, item }, i) => ({
      name: `${kind[0]}${variables.length + i}`,
      kind,
      field,
      item,
    }));
    // The body needs room to look into an item that is itself a list.
    const nests = lists.some(({ kind }) => kind === "list") && loops === 0;
    const inner = {
      ...place,
      depth: nests ? Math.max(1, depth - 1) : depth - 1,
      loops: loops + 1,
      variables: [...variables, ...bound],
    };
    const names = bound.map(({ name }) => name);
    return `(${names.join(", ")}) => ${body(expressionsFor(dice, deck, inner), names)}`;
  };
  const test = (list) => arrow([list], (inner) => inner.boolean());
  const amount = (list) => arrow([list], (inner) => inner.integer());

  const { inTurn, fingerprint, cards, texts, integers, booleans, nested, over, index } = listsFor(dice, deck, {
    deeper,
    arrow,
    test,
    amount,
    fields,
    fromField,
    read,
    card,
    ofSeat,
    inScope,
    hasCard,
    mayLoop,
    maySearch,
    seesSeats,
    branches,
  });
  const tests = (list) => times(1, 3, () => test(list)).join(", ");

  function integer() {
    const leaves = [() => String(int(-2, 6)), fromVariable("integer"), fromField("integer"), fromField("integer")];
    leaves.push(
      input("tokens"),
      input("players"),
      deck.uses.position && seesTable && hasCard && (() => `${card()}.position`),
      input("era"),
      inScope("list").length > 0 && (() => `${pick(inScope("list")).name}.length`),
      deck.grid && seesTable && hasCard && (() => `${card()}.${pick(["x", "y", `sideTo(${card()})`])}`),
      seesTotals && (() => `${hasCard && chance(0.7) ? card() : seat()}.total`),
      uses.rounds && scoring && (() => `${seat()}.before`),
    );
    if (!branches || chance(0.2)) return oneOf(...leaves);
    const next = deeper().integer;
    const divisor = () => pick(["2", "3", "-2", `max(1, ${next()})`]);
    if (mayLoop && chance(0.55))
      return oneOf(
        () => over(() => "length"),
        inTurn,
        () => over((list) => `count(${test(list)})`),
        () => over((list) => `count(${test(list)})`),
        () => over((list) => `${pick(["sum", "sum", "min", "max"])}(${amount(list)})`),
        () => over(() => `${pick(["sum", "min", "max"])}()`, integers()),
        uses.order && (() => over(() => `at(${index()})`, integers())),
        uses.groups && chance(0.5) && (() => over((list) => `countEach(${tests(list)})`)),
        maySearch &&
          (() =>
            over(
              (list) => `pack(${amount(list)})`,
              nested({ text: uses.smallHands ? "hand" : "hand.slice(-9)", kind: "card" }),
            )),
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
      chance(0.3) &&
        (() => `(${arrow([{ kind: "integer" }], (inner, [name]) => `${name} - ${inner.integer()}`)})(${next()})`),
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
      hasCard && uses.order && field.kind === "texts" && (() => `${read(field)}.at(${int(-1, 1)})`),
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
      ...(scoring || phase === "blanks" || phase === "late" ? ["cleared"] : []),
      ...(scoring || phase === "late" ? ["blanked"] : []),
    ];
    const [text, list] = [pick(fields("text")), pick(fields("texts"))];
    return oneOf(
      () => `${face()}.is(${textLike(typesField)})`,
      () => `${card()}.is(${times(1, 3, () => textLike(typesField)).join(", ")})`,
      () => `${read(text)} ${equality()} ${textLike(text)}`,
      () => `${read(list)}.includes(${textLike(list)})`,
      () => `${read(pick(fields("integer")))} ${comparison()} ${int(0, 6)}`,
      () => `${card()}.has(${quote(pick(fields("integer", "text", "texts", "boolean")).name)})`,
      fromField("boolean"),
      fields("decimal").length > 0 && (() => `${card()}.weight ${comparison()} ${pick(["1", "1.5"])}`),
      statuses.length > 0 && (() => `${card()}.${pick(statuses)}`),
      uses.slots &&
        seesTable &&
        (() => `${card()}.slot ${equality()} ${chance(0.7) ? quote(pick(Object.keys(deck.slots))) : `${card()}.slot`}`),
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
      input("side") && (() => `${input("side")()} ${equality()} ${quote(pick(deck.words))}`),
      fromVariable("boolean"),
      mayLoop && uses.order && chance(0.3) && (() => over(() => `at(${index()})`, booleans())),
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
      mayLoop && chance(0.4) && (() => over((list) => `hasEach(${tests(list)})`)),
      def("boolean"),
    )})`;
  }

  return { integer, boolean, fingerprint, cards, texts, integers, textLike };
}
