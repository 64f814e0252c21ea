// The shapes that real games write and the compiler has shortcuts for, which free-form expressions rarely hit.
import { readableFields } from "./deck.js";
import { expressionsFor } from "./expressions.js";

const BY_SLOT = ["map(a => a.slot).distinct().length", "groups(a => a.slot).count(g => g.length > 1)"];

/** The defs through which many cards reach the same counts. */
export function idiomDefs(dice, deck) {
  const pile = dice.pick([
    "hand",
    "hand",
    "hand.all",
    ...Object.keys(deck.zones).map((zone) => `hand.concat(${zone})`),
  ]);
  const hasTags = deck.fields.some(({ name }) => name === "tags");
  return {
    held: `t => ${pile}.count(c => c.is(t))`,
    among: "(list, t) => list.sum(c => c.types.count(own => own === t))",
    spread: "list => list.length + list.map(c => c.id).distinct().length",
    leads: "t => seats.every(s => among(s.hand, t) <= among(hand, t))",
    ...(hasTags && { tagged: `w => ${pile}.sum(c => c.tags.count(tag => tag === w))` }),
    alike: "(a, b) => a.points % 3 === b.points % 3",
  };
}

export function idiomsFor(dice, deck, phase, self) {
  const { int, chance, pick, times, oneOf } = dice;
  const { uses, grid } = deck;
  const about = expressionsFor(dice, deck, { phase, depth: 0, variables: [{ name: "c", kind: "card" }] });
  const fields = (...kinds) => readableFields(deck, phase).filter(({ kind }) => kinds.includes(kind));
  const field = (name) => deck.fields.find((one) => one.name === name);
  const literal = (name) => JSON.stringify(pick(field(name).values.slice(0, chance(0.8) ? 8 : 99)));
  const order = () => pick(["<", "<=", ">", ">=", "===", "!=="]);
  const steps = () => `[${[pick([0, 0, 0, 2]), pick([0, 0, 1]), ...times(1, 4, () => int(-4, 30))].join(", ")}]`;
  const member = ({ name }) => (name.includes(" ") ? `["${name}"]` : `.${name}`);
  const cellKeys = [...(grid ? [".x", ".y"] : []), ...(uses.slots ? [".host", ".slot"] : [])];
  const key = () =>
    cellKeys.length > 0 && chance(0.5) ? pick(cellKeys) : member(pick(fields("integer", "text", "boolean")));
  const near = [...(grid ? ["neighbours"] : []), ...(uses.slots ? ["attached", "host.attached"] : [])];
  const hasTotals = uses.totals && (phase === "rules" || phase === "tieBreak");

  const simpleTest = () =>
    oneOf(
      () => `c.is(${times(1, 2, () => literal("types")).join(", ")})`,
      () => `${pick(["", "", "!"])}c.is(${literal("types")})`,
      () => `c.id ${pick(["===", "===", "!=="])} ${literal("id")}`,
      about.boolean,
      uses.slots && (() => `c.host.is(${literal("types")})`),
    );
  /** A test of the cells of two cards, which mostly holds only for a few offsets. */
  function closeTo(a, b) {
    const [dx, dy] = [`(${a}.x - ${b}.x)`, pick([`(${a}.y - ${b}.y)`, `(${b}.y - ${a}.y + ${int(0, 1)})`])];
    const size = (n) => pick([`max(${n}, -${n})`, `(${n} < 0 ? -${n} : ${n})`, `${n} * ${n}`]);
    const limit = () => `${pick(["===", "===", "<=", "<", order()])} ${pick([1, 1, 1, 2])}`;
    return oneOf(
      () => `${size(dx)} + ${size(dy)} ${limit()}`,
      () => `max(${size(dx)}, ${size(dy)}) ${limit()}`,
      () => `div(${size(dx)} + ${size(dy)} + ${size(`(${dx} + ${dy})`)}, 2) ${limit()}`,
      () => `${b}.x === ${a}.x + ${pick([0, 1, -1, `${a}.points % 2`])} && ${b}.y + ${int(-1, 1)} === ${a}.y`,
      () =>
        `(${dx} === 0 && [-1, 1].includes(${dy}) || ${dy} === 0 ${pick(["&&", "&&", "||"])} ${size(dx)} ${limit()})`,
    );
  }
  const sameAsSelf = (name = key()) => `c${name} === self${name}`;
  const relation = () =>
    oneOf(
      () => "c !== self",
      () => "c !== self",
      () => pick(["c.id === self.id", "c.points > self.points", "c.types.some(t => self.is(t))"]),
      grid && (() => closeTo("self", "c")),
      sameAsSelf,
      sameAsSelf,
      () => `(${sameAsSelf()} ${pick(["||", "&&"])} ${sameAsSelf()})`,
      uses.position && (() => `c.position ${order()} self.position`),
      uses.position && (() => `self.position ${order()} c.position`),
    );
  const test = () =>
    `c => ${self && chance(0.4) ? relation() + (chance(0.7) ? ` && ${simpleTest()}` : "") : simpleTest()}`;

  // Many cards reading one zone is what makes the compiler keep tallies of it.
  const [zone] = Object.keys(deck.zones);
  const pile = () => {
    if (self && near.length > 0 && chance(0.3)) return `self.${pick(near)}`;
    if (uses.seats && chance(0.15)) return pick(["left.hand", "right.hand.all", "left.hand.concat(right.hand)"]);
    const own = chance(0.25) ? `hand.filter(${test()})` : pick(["hand", "hand", "hand", "hand.all"]);
    return zone && chance(0.6) ? pick([zone, `${own}.concat(${zone})`]) : own;
  };
  const ofType = () => pick(["hand.count(c => c.is(t))", "hand.filter(c => c.is(t)).map(c => c.id).distinct().length"]);

  function overListField({ name, kind }) {
    const item = `item => item === ${literal(name)}`;
    return oneOf(
      () =>
        `${pile()}.sum(c => c.${name}.${pick([`count(${item})`, "length", kind === "integers" ? "sum()" : "length"])})`,
      () => `${pile()}.flatMap(c => c.${name}).${pick([`count(${item})`, "length", "distinct().length"])}`,
      self && (() => `self.${name}.sum(own => hand.sum(c => c.${name}.count(item => item === own)))`),
    );
  }

  const throughDef = () =>
    oneOf(
      () => `held(${literal("types")})`,
      () => `among(${pile()}, ${literal("types")})`,
      () => `spread(${pile()})`,
      () => `${pile()}.groups(alike).length`,
      field("tags") && (() => `tagged(${literal("tags")})`),
      uses.seats && (() => `(leads(${literal("types")}) ? 1 : 0)`),
    );

  const count = () =>
    oneOf(
      () => `${pile()}.count(${test()})`,
      () => `${pile()}.count(${test()})`,
      () =>
        `${pile()}.filter(${test()}).${pick(["sum", "sum", "max", "min"])}(c => ${chance(0.5) ? "c.points" : about.integer()})`,
      () => `${pile()}.${pick(["map(c => c.id).distinct().", "flatMap(c => c.types).distinct().", ""])}length`,
      () => `${pile()}.sum(c => c${member(pick(fields("integer")))})`,
      () => overListField(pick(fields("texts", "integers").filter(({ values }) => values.length > 0))),
      uses.defs && throughDef,
      uses.defs && throughDef,
      grid && (() => `${pile()}.sum(h => ${pile()}.count(c => ${closeTo("h", "c")} && ${simpleTest()}))`),
      uses.slots && (() => `${pile()}.sum(h => ${pick(["", "1 + ", "h.points + "])}h.attached.count(${test()}))`),
      uses.slots && (() => `${pile()}.sum(h => h.attached.${pick(BY_SLOT)})`),
      uses.groups && (() => `range(3).sum(n => ${pile()}.groups(c => c${key()}).count(g => g.length > n))`),
      uses.groups && (() => `${pile()}.countEach(${times(1, 4, test).join(", ")})`),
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

  const fold = () => pick(["sum", "sum", "max", "min"]);

  /** A count for each value of a field. */
  function byValue({ name, kind } = pick(fields("integer", "text").filter(({ values }) => values.length > 0))) {
    const values =
      kind === "integer" ? `range(${int(-1, 1)}, ${int(2, 5)})` : `[${times(1, 3, () => literal(name)).join(", ")}]`;
    const also = chance(0.5) ? ` && ${simpleTest()}` : "";
    return `${values}.${fold()}(v => table(${pile()}.count(c => c${member({ name })} === v${also}), ${steps()}))`;
  }

  function amongSeats() {
    const counted = `hand.count(${test()})`;
    const figure = pick([counted, counted, ...(hasTotals ? ["total"] : [])]);
    return oneOf(
      () => `table(seats.count(s => ${pick(["", "s !== me && "])}s.${figure} ${order()} me.${figure}), ${steps()})`,
      () => `seats.${fold()}(s => s.${figure}) - me.${figure}`,
      () => `div(12, seats.count(s => s.${figure} === me.${figure}))`,
      () => `seats.filter(s => s !== me).${fold()}(s => s.${figure})`,
    );
  }

  const joined = (a, b) => {
    const [name, step] = [key(), grid && chance(0.4) ? closeTo(a, b) : `${a}.neighbours.includes(${b})`];
    if (!grid) return `${a}.points + ${int(1, 2)} === ${b}.points`;
    return pick([
      step,
      `${step} && ${a}${name} === ${b}${name}`,
      `${a}.points <= ${b}.points && ${step}`,
      `${a}.sideTo(${b}) >= ${int(0, 2)}`,
    ]);
  };
  const worth = () =>
    pick([`table(g.length, ${steps()})`, "g.length * g.sum(c => c.points)", `g.count(${test()})`, "g.length"]);
  const straight = () =>
    grid
      ? `p.at(-1).sideTo(n) >= 0 && (p.length < 2 || p.at(-2).sideTo(p.at(-1)) === p.at(-1).sideTo(n))`
      : joined("p.at(-1)", "n");
  const grouped = () =>
    oneOf(
      () => `${pile()}.groups(c => c${key()}).${fold()}(g => ${worth()})`,
      () => `${pile()}.groups((a, b) => ${joined("a", "b")}).${fold()}(g => ${worth()})`,
      uses.order &&
        (() => `${pile()}.sortBy(c => -c.points).slice(0, ${int(1, 3)}).sum(c => c${member(pick(fields("integer")))})`),
    );
  const searched = () =>
    oneOf(
      () =>
        `hand.paths((p, n) => p.length < ${uses.smallHands ? 4 : 3} && ${joined("p.at(-1)", "n")}).${pick([`max(g => ${worth()})`, "length"])}`,
      () => `hand.filter(${test()}).paths((p, n) => p.length < 4 && ${straight()}).pack(g => ${worth()})`,
      () =>
        `hand${uses.smallHands ? "" : ".slice(-7)"}.subsets(${pick(["1, 2", "2, 2", "2, 3"])}).filter(g => g.some(${test()})).${pick(["pack", "max"])}(g => ${worth()})`,
    );

  const integer = () =>
    oneOf(
      () => `${int(-5, 9)} * ${count()}`,
      () => `${boolean()} ? ${int(-9, 30)} : ${pick([0, 0, count()])}`,
      () => `${count()} * (${boolean()} ? ${int(2, 9)} : ${int(-1, 1)})`,
      () => `table(${count()}, ${steps()})`,
      () => `${pick(["min", "max"])}(${count()}, ${count()}) - ${pick([0, 1, count()])}`,
      () => `div(${count()}, 2) * ${int(-2, 5)}`,
      () => `types.${fold()}(t => table(${ofType()}, ${steps()}))`,
      () => `runs(${pile()}.map(c => c.points)).sum(n => table(n, ${steps()}))`,
      byValue,
      uses.seats && amongSeats,
      uses.groups && grouped,
      uses.groups && grouped,
      uses.searches && searched,
      uses.searches && searched,
      hasTotals && (() => `${pile()}.filter(${test()}).${fold()}(c => c.total)`),
      hasTotals && (() => `me.total ${order()} ${int(0, 30)} ? div(me.total, 2) : ${int(-3, 3)}`),
      self?.choices?.level && (() => "div(12, level)"),
    );

  return { integer, boolean };
}
