// Random list expressions. Each is `{ text, kind, field, item }`: `kind` is that of its items, `field` tells which values
// a text can hold, and `item` describes the items of a list of lists.

/** `makers` are those of the place where the list stands, from `expressionsFor`. */
export function listsFor(dice, deck, makers) {
  const { int, chance, pick, times, oneOf } = dice;
  const { uses } = deck;
  const { deeper, arrow, test, amount, fields, fromField, read, card, ofSeat, inScope } = makers;
  const { hasCard, mayLoop, maySearch, seesSeats, branches } = makers;

  const index = () => (chance(0.8) ? int(-3, 3) : deeper().integer());
  const inVariable = (kind) => {
    const lists = inScope("list").filter(({ item }) => item.kind === kind);
    return lists.length > 0 && chance(0.75) && pick(lists.map(({ name, item }) => ({ ...item, text: name })));
  };

  function refined(list, another) {
    if (!mayLoop || chance(0.55)) return list;
    const step = oneOf(
      () => `filter(${test(list)})`,
      () => `filter(${test(list)})`,
      list.kind !== "list" && (() => "distinct()"),
      another && (() => `concat(${another().text})`),
      uses.order && (() => `sortBy(${amount(list)})`),
      uses.order && (() => "reverse()"),
      uses.order && (() => `slice(${times(1, 2, index).join(", ")})`),
      uses.order && (() => `sortBy(${amount(list)}).slice(${pick(["0, 2", "-2", "1"])})`),
    );
    return { ...list, text: `${list.text}.${step}` };
  }

  /** The items of a list of lists: those of one, or of all. */
  function unnested(flat) {
    const lists = nested(flat);
    return `${lists.text}.${uses.order && chance(0.5) ? `at(${index()})` : "flatMap(group => group)"}`;
  }

  function cards() {
    const zones = Object.keys(deck.zones);
    const members = [...(deck.grid ? ["neighbours"] : []), ...(uses.slots ? ["attached"] : [])];
    const text =
      inVariable("card").text ??
      oneOf(
        () => ofSeat("hand"),
        () => ofSeat("hand"),
        () => ofSeat("hand") + (chance(0.5) ? ".all" : ""),
        zones.length > 0 && (() => ofSeat(pick(zones))),
        fromField("cards") && (() => fromField("cards")() + (chance(0.3) ? ".all" : "")),
        hasCard && members.length > 0 && (() => `${card()}.${pick(members)}`),
        hasCard && members.length > 0 && (() => `${card()}.${pick(members)}`),
        hasCard && chance(0.2) && (() => `[${times(1, 2, card).join(", ")}]`),
        uses.slots && chance(0.3) && (() => "hand.map(item => item.host)"),
        members.length > 0 && chance(0.3) && (() => `hand.flatMap(item => item.${pick(members)})`),
        mayLoop &&
          chance(0.2) &&
          (() => `(${deeper().boolean()} ? ${deeper().cards().text} : ${chance(0.3) ? "[]" : deeper().cards().text})`),
        mayLoop && uses.groups && chance(0.4) && (() => unnested(deeper().cards())),
        mayLoop && seesSeats && chance(0.4) && (() => "seats.flatMap(seat => seat.hand)"),
      );
    return refined({ text, kind: "card" }, () => deeper().cards());
  }

  function texts() {
    const field = pick(fields("text", "texts"));
    const method = field.kind === "text" ? "map" : "flatMap";
    const list =
      inVariable("text") ||
      oneOf(
        () => ({ text: "types", field: fields("texts").find(({ name }) => name === "types") }),
        () => ({ text: `${deeper().cards().text}.${method}(item => item.${field.name})`, field }),
        hasCard && (() => ({ text: field.kind === "text" ? `[${read(field)}, ${read(field)}]` : read(field), field })),
      );
    return refined({ ...list, kind: "text" });
  }

  function integers() {
    const source = () => deeper().cards();
    const text =
      inVariable("integer").text ??
      oneOf(
        () => `[${times(1, 3, deeper().integer).join(", ")}]`,
        () => pick([`range(${int(0, 4)})`, `range(${int(-2, 2)}, ${int(1, 5)})`, `range(${deeper().integer()} % 5)`]),
        () => `${source().text}.map(${amount({ kind: "card" })})`,
        () => `runs(${source().text}.map(item => item.${pick(["points", "types.length"])}))`,
        branches && (() => `runs(${deeper().integers().text})`),
        fromField("integers"),
        fields("integers").length > 0 &&
          (() => `${source().text}.flatMap(item => item.${pick(fields("integers")).name})`),
        mayLoop && uses.groups && (() => over((lists) => `map(${amount(lists)})`, nested(source()))),
        mayLoop && uses.groups && chance(0.3) && (() => unnested(deeper().integers())),
      );
    return refined({ text, kind: "integer" }, () => ({ text: `[${int(0, 3)}]` }));
  }

  const booleans = () => ({ text: over((list) => `map(${test(list)})`, deeper().cards()), kind: "boolean" });
  const seats = () => refined({ text: pick(["seats", "seats", "[left, right]"]), kind: "seat" });

  const key = (inner, [name], { kind }) =>
    oneOf(
      () => `${inner.integer()} % 3`,
      inner.boolean,
      kind !== "list" && (() => name),
      kind === "card" && (() => `${name}.${pick(fields("text")).name}`),
      kind === "card" && uses.slots && (() => `${name}.${pick(["host", "slot"])}`),
      kind === "card" && uses.order && (() => `${name}.types.at(${int(-1, 1)})`),
    );

  /** A test of two items, which need not hold both ways round. */
  function link(inner, [a, b], { kind }) {
    const beside = () =>
      pick([`${a}.neighbours.includes(${b})`, `${b}.neighbours.includes(${a})`, `${a}.sideTo(${b}) === ${int(0, 2)}`]);
    return oneOf(
      inner.boolean,
      kind === "integer" && (() => `${a} + 1 === ${b}`),
      kind === "card" && (() => `${a}.points ${pick(["===", "+ 1 ===", "> 5 +"])} ${b}.points`),
      kind === "card" && deck.grid && beside,
      kind === "card" && deck.grid && (() => `${beside()} ${pick(["&&", "&&", "||"])} ${inner.boolean()}`),
      kind === "card" && uses.slots && (() => `${a}.host === ${b}`),
    );
  }

  function nested(flat = oneOf(cards, cards, cards, texts, integers, seesSeats && chance(0.3) && seats)) {
    const [item, whole] = [flat, { kind: "list", item: flat }];
    // A search is only as quick as its list is short.
    const few = uses.smallHands && /^(hand|types)(\.all)?$/.test(flat.text) ? flat.text : `${flat.text}.slice(0, 6)`;
    const grows = (inner, [path, next]) => {
      const last = flat.kind === "seat" ? inner.boolean() : link(inner, [`${path}.at(-1)`, next], flat);
      return `${path}.length < ${int(2, 3)} && (${last})`;
    };
    const text = oneOf(
      () => `${flat.text}.groups(${arrow([item], (inner, names) => key(inner, names, flat))})`,
      () => `${flat.text}.groups(${arrow([item], (inner, names) => key(inner, names, flat))})`,
      () => `${flat.text}.groups(${arrow([item, item], (inner, names) => link(inner, names, flat))})`,
      chance(0.3) && (() => `[${flat.text}, ${pick(["[]", flat.text])}]`),
      flat.kind === "card" && deck.grid && (() => `${flat.text}.map(item => item.neighbours.concat([item]))`),
      maySearch && (() => `${few}.subsets(${pick(["0, 1", "1, 2", "2, 2", "2, 3"])})`),
      maySearch && (() => `${few}.paths(${arrow([whole, item], grows)})`),
    );
    return refined({ ...whole, text });
  }

  const deepest = () => nested(nested(deeper().cards()));
  const anyList = () =>
    inVariable("list") ||
    oneOf(
      cards,
      cards,
      cards,
      texts,
      integers,
      seesSeats && seats,
      uses.groups && nested,
      uses.groups && nested,
      chance(0.1) && booleans,
      uses.groups && chance(0.2) && deepest,
    );
  const over = (make, list = anyList()) => `${list.text}.${make(list)}`;

  function figureOf(name, { kind, field, item }) {
    if (kind === "list")
      return `${name}.length + 2 * ${name}.slice(-1).sum(${name}Last => ${figureOf(`${name}Last`, item)})`;
    if (kind === "text") return `${name} === ${JSON.stringify(pick(field.values))} ? 1 : 0`;
    if (kind === "card") return `${name}.points + ${name}.position`;
    return { integer: `${name} % 50`, boolean: `${name} ? 1 : 0`, seat: `${name}.hand.length` }[kind];
  }

  /** An integer that shows a change in nearly any item of a list, or in their order. */
  function fingerprint(list = anyList()) {
    const figures = `${list.text}.map(each => ${figureOf("each", list)})`;
    return `(all => all.length + all.sum() + 3 * all.at(0) + 7 * all.at(1) + 13 * all.at(-1))(${figures})`;
  }

  /** An integer from `reduce`, `find`, `indexOf` or `matching`. */
  function inTurn() {
    const step = (inner, [sum, item], list) => {
      const figure = `(${figureOf(item, list)})`;
      return pick([
        `${sum} + ${figure}`,
        `(${sum} * 3 + ${figure}) % 101`,
        `${inner.boolean()} ? ${sum} + 1 : ${inner.integer()}`,
      ]);
    };
    const reduced = (list) =>
      `reduce(${arrow([{ kind: "integer" }, list], (inner, names) => step(inner, names, list))}, ${index()})`;
    const offers = (inner) => (chance(0.5) ? inner.texts() : inner.integers()).text;
    return oneOf(
      () => over((list) => `matching(${arrow([list], offers)})`),
      uses.order && (() => over(reduced)),
      uses.order && (() => over((list) => `find(${test(list)}).points`, cards())),
      uses.order && uses.groups && (() => over((list) => `find(${test(list)}).length`, nested())),
      uses.order && (() => over(() => `indexOf(${index()})`, integers())),
      uses.order && hasCard && (() => over(() => `indexOf(${card()})`, cards())),
    );
  }

  return { inTurn, fingerprint, cards, texts, integers, booleans, nested, over, index };
}
