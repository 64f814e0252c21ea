// Games whose rules search and group: the tests of melds, paths and sets that the passes prune, carry and turn into
// masks. Each rule is the bonus of a probe, a card that lacks every field.
import { check } from "../../../compiler/check/index.js";
import { sourceOf } from "../../support/compile.js";

const SUITS = ["cups", "coins", "swords", "wands"];
const TYPES = ["red", "blue", "wild"];
const ORDERS = ["<", "<=", ">", ">=", "===", "===", "!=="];
const FOLDS = ["sum", "max", "min"];

function makersFor(dice, { low, high, towns, hasGrid }) {
  const { int, chance, pick, times, oneOf } = dice;
  let names = 0;
  const arrow = (body, name = `v${names++}`) => `${name} => ${body(name)}`;
  const quoted = (values) => `'${pick(values)}'`;
  const order = () => pick(ORDERS);
  const rank = () => `(${int(low - 1, high + 1)})`;

  const number = (c) => pick([`${c}.rank`, `${c}.rank`, `${c}.points`, `(${c}.rank % 3)`, `${c}.ends.length`]);
  const key = () => pick(["rank", "rank", "suit", "suit", "town", "points", "id"]);
  const ofOne = (c) =>
    oneOf(
      () => `${pick(["", "!"])}${c}.is(${quoted(TYPES)})`,
      () => `${c}.suit ${pick(["===", "!=="])} ${quoted(SUITS)}`,
      () => `${c}.rank ${order()} ${rank()}`,
      () => `${c}.has('rank')`,
      () => `${c}.ends.includes(${chance(0.5) ? quoted(towns) : `${c}.town`})`,
      chance(0.1) && (() => `div(6, ${c}.points) > 1`),
    );
  const ofTwo = (a, b, depth = 1) =>
    oneOf(
      (name = key()) => `${a}.${name} ${pick(["===", "===", "!=="])} ${b}.${name}`,
      () => `${a}.rank + ${int(0, 2)} ${order()} ${b}.rank`,
      () => `${a}.ends.some(${arrow((t) => `${b}.ends.includes(${t})`)})`,
      () => `${a}.ends.count(${arrow((t) => `${b}.ends.includes(${t})`)}) ${order()} ${int(0, 2)}`,
      () => `${a}.ends.includes(${b}.town)`,
      () => `${a}.ends.concat(${b}.ends).distinct().length < ${int(2, 4)}`,
      () => pick([`${a} === ${b}`, `${a}.position < ${b}.position`, ofOne(a)]),
      depth > 0 && (() => `(${ofTwo(a, b, 0)} ${pick(["&&", "||"])} ${ofTwo(a, b, 0)})`),
    );

  /** A list that a plain test chooses, as a variant's is. Its cases may read what is bound round it. */
  function either(g) {
    const test = pick([`hand.length > ${int(2, 5)}`, "self.position % 2 === 0"]);
    const chosen = (...cases) => `(${test} ? ${dice.shuffled(cases).join(" : ")})`;
    const plain = pick([g, `${g}.filter(${arrow(ofOne)})`, "[]"]);
    const alike = (a) => `${g}.filter(${arrow((b) => ofTwo(a, b, 0))})`;
    return oneOf(
      () => chosen(plain, `${g}.filter(${arrow((a) => `${sameAs(g, a)} > 1`)})`),
      () => `${g}.filter(c => c.position < 2).flatMap(${arrow((a) => chosen(plain, alike(a)))})`,
      () => `(${arrow((a) => chosen(plain, alike(a)))})(${g}.find(${arrow(ofOne)}))`,
      g === "hand" && (() => "pool"),
    );
  }

  const part = (g) =>
    chance(0.65)
      ? g
      : oneOf(
          () => `${g}.filter(${arrow(ofOne)})`,
          () => `${g}.filter(${arrow(ofOne)})`,
          () => either(g),
          () => `${g}.sortBy(${arrow((c) => pick(["", "-"]) + number(c))})`,
          () => `${g}.slice(${pick(["1", "-1", "0, 2", "0, -1", `0, ${g}.length - 1`])})`,
        );
  const end = (g) => `${g}.at(${pick([0, 0, -1, -1, 1, -2, 2])})`;
  const pairs = (g) => `${part(g)}.subsets(2, 2)`;
  const ofPair = (pair) => ofTwo(`${pair}.at(0)`, `${pair}.at(1)`);
  const grouped = (g) => `${part(g)}.groups(${arrow((c) => `${c}.${key()}`)})`;
  const sameAs = (g, a, name = key()) => `${g}.count(${arrow((b) => `${b}.${name} === ${a}.${name}`)})`;

  function integer(g, depth = 1) {
    const less = () => integer(g, depth - 1);
    return oneOf(
      () => `${part(g)}.length`,
      () => `${part(g)}.${pick(FOLDS)}(${arrow(number)})`,
      () => `${part(g)}.map(${arrow(number)}).${pick(FOLDS)}()`,
      () => `${part(g)}.count(${arrow(ofOne)})`,
      () => `${part(g)}.map(${arrow((c) => `${c}.${key()}`)}).distinct().length`,
      () => `${part(g)}.flatMap(${arrow((c) => `${c}.${pick(["ends", "types"])}`)})${pick(["", ".distinct()"])}.length`,
      (list = part(g)) => `(${list}.max(c => c.rank) - ${list}.min(c => c.rank))`,
      () => number(end(part(g))),
      () => `${g}.sortBy(${arrow(number)}).at(${pick([0, -1])}).position`,
      () => `${grouped(g)}.sortBy(same => same.length).at(${pick([0, -1])}).sum(c => c.position)`,
      () => `${part(g)}.flatMap(c => c.ends).count(t => t ${pick(["===", "!=="])} ${quoted(towns)})`,
      g !== "hand" && (() => `${pairs(g)}.count(${arrow(ofPair)})`),
      () => `${grouped(g)}.count(${arrow((same) => `${same}.length ${order()} ${int(1, 3)}`)})`,
      () => `${grouped(g)}.${pick(FOLDS)}(${arrow((same) => pick([`${same}.length`, integer(same, 0)]))})`,
      () => `${grouped(g)}.map(same => same.length).sortBy(n => ${pick(["n", "-n"])}).at(${int(-2, 1)})`,
      () => `${g}.${pick(FOLDS)}(${arrow((a) => sameAs(g, a))})`,
      () => `${g}.count(${arrow((a) => `${sameAs(g, a)} ${order()} ${int(1, 3)}`)})`,
      () => `runs(${part(g)}.map(c => c.rank)).${pick(["max()", "at(0)", "length", "count(n => n > 1)"])}`,
      () => `${keys("rank")}.${pick(FOLDS)}(${arrow((r) => `${int(1, 3)} * ${having(g, "rank", r)}`)})`,
      (name = pick(["rank", "suit", "town"])) =>
        `${keys(name)}.count(${arrow((k) => `${having(g, name, k)} ${order()} ${int(0, 2)}`)})`,
      depth > 0 && (() => `(${less()} ${pick(["+", "-", "-", "*"])} ${less()})`),
      depth > 0 && (() => `${pick([2, -1])} * ${less()}`),
      depth > 0 && (() => `(${boolean(g, depth - 1)} ? ${less()} : ${pick([0, 0, 3, less()])})`),
      depth > 0 && (() => `(${boolean(g, depth - 1)} ? ${int(-2, 5)} : 0)`),
      depth > 0 && (() => `table(${less()}, [0, ${times(1, 4, () => int(-2, 9))}])`),
    );
  }

  const keys = (name) =>
    oneOf(
      () => `hand.map(c => c.${name})${pick(["", ".distinct()"])}`,
      name === "rank" && (() => `range(${int(low - 2, low + 1)}, ${int(low + 2, Math.min(high, low + 12) + 2)})`),
      name === "rank" && (() => `[${times(1, 4, rank)}]`),
      name === "town" && (() => `hand.flatMap(c => c.ends)${pick(["", ".distinct()"])}`),
      name !== "rank" && (() => `[${times(1, 4, () => quoted(name === "suit" ? SUITS : towns))}]`),
    );
  const has = (c, name, k) =>
    (name === "town" && chance(0.6) ? `${c}.ends.includes(${k})` : `${c}.${name} === ${k}`) +
    (chance(0.3) ? ` ${pick(["&&", "&&", "||"])} ${ofOne(c)}` : "");
  const having = (g, name, k) =>
    oneOf(
      () => `${part(g)}.count(${arrow((c) => has(c, name, k))})`,
      () => `${part(g)}.count(${arrow((c) => has(c, name, k))})`,
      () => `${g}.filter(${arrow((c) => has(c, name, k))}).sum(${arrow(number)})`,
      () => `${g}.sum(${arrow((c) => `${has(c, name, k)} ? ${number(c)} : 0`)})`,
    );

  const timesFound = (g, name, k) =>
    oneOf(
      () => `${part(g)}.count(${arrow((c) => has(c, name, k))})`,
      name === "town" && (() => `${g}.flatMap(c => c.ends).count(t => t === ${k})`),
    ) + `${pick(["", " % 2"])} ${order()} ${int(0, 2)}`;

  function boolean(g, depth = 1) {
    const less = () => boolean(g, depth - 1);
    const each = () => pick(["every", "every", "some"]);
    return oneOf(
      () => `${integer(g, depth - 1)} ${order()} ${int(0, 4)}`,
      () => `${integer(g, depth - 1)} ${order()} ${int(0, 4)}`,
      () => `${integer(g, 0)} ${order()} ${pick([`${g}.length`, `${g}.length - 1`, integer(g, 0)])}`,
      () => `${part(g)}.${each()}(${arrow(ofOne)})`,
      () => `${part(g)}.${each()}(${arrow((c) => ofTwo(c, end(g)))})`,
      (name = key(), list = part(g)) =>
        `${list}${pick(["", ".slice(1)"])}.every(c => c.${name} === ${list}.at(0).${name})`,
      () => `${g}.${each()}(${arrow((a) => `${g}.${each()}(${arrow((b) => `${a} === ${b} || ${ofTwo(a, b)}`)})`)})`,
      () => `${grouped(g)}.${each()}(${arrow((same) => `${integer(same, 0)} ${order()} ${int(1, 2)}`)})`,
      () => `${pick(["", "!"])}${part(g)}.map(c => c.rank).includes(${rank()})`,
      (name = pick(["rank", "suit", "town"])) =>
        `${keys(name)}.${each()}(${arrow((k) => `${pick(["", "!"])}${g}.some(${arrow((c) => has(c, name, k))})`)})`,
      () => ofTwo(end(g), end(g)),
      (name = pick(["rank", "suit", "town"])) => timesFound(g, name, `${end(g)}.${name}`),
      (name = pick(["rank", "suit", "town"])) => `${keys(name)}.${each()}(${arrow((k) => timesFound(g, name, k))})`,
      g !== "hand" && (() => `${pairs(g)}.${each()}(${arrow(ofPair)})`),
      depth > 0 && (() => `(${less()} ${pick(["&&", "&&", "||"])} ${less()})`),
      depth > 0 && (() => `(${less()} && ${less()} && ${less()})`),
      depth > 0 && (() => `!(${less()})`),
      depth > 0 && (() => `(${less()} ? ${less()} : ${less()})`),
    );
  }

  function goesOn(path, next) {
    const [last, before] = [`${path}.at(-1)`, `${path}.at(-2)`];
    const more = oneOf(
      () => "true",
      () => `(${path}.length ${pick(["< 2", "=== 1", "< 3"])} || ${ofTwo(before, next)})`,
      () => `!(${ofTwo(before, next)})`,
      () => `${path}.${pick(["every", "some"])}(${arrow((c) => ofTwo(c, next))})`,
      () => `!${part(path)}.flatMap(c => c.ends).includes(${next}.town)`,
      () => `(seen => ${next}.ends.every(t => !seen.includes(t)))(${path}.slice(0, -1).flatMap(c => c.ends))`,
      (name = pick(["rank", "suit", "town"])) => timesFound(path, name, `${next}.${name}`),
      () => `${next}.ends.some(${arrow((t) => timesFound(path, "town", t))})`,
      () => boolean(path, 0),
    );
    const step = oneOf(
      () => ofTwo(last, next),
      () => ofTwo(last, next),
      () =>
        pick([
          `${next}.rank === ${last}.rank + ${int(-1, 1)}`,
          `${last}.rank - ${next}.rank === 1`,
          `${last}.town === ${next}.ends.at(0)`,
        ]),
      hasGrid && (() => `${pick(["", "!"])}[${times(1, 3, () => int(-1, 3))}].includes(${last}.sideTo(${next}))`),
    );
    return `${step} && ${more}`;
  }

  /** `few` is a list that is short enough to search in full. */
  function search(few) {
    const least = pick([0, 1, 2, 2, 3, 3]);
    const found = oneOf(
      () => `${part(few)}.subsets(${least}, ${Math.max(1, least + pick([0, 1, 2, 6]))})`,
      () => `${part(few)}.subsets(${least}, ${Math.max(1, least + pick([0, 1, 2, 6]))})`,
      () => `${few}.slice(-5).paths((p, n) => ${goesOn("p", "n")})`,
      () => `hand.paths((p, n) => n.position - p.at(-1).position === ${pick([1, -3, 32])} && ${goesOn("p", "n")})`,
      () => `${few}.subsets(1, 1).concat(${few}.subsets(3, 4))`,
      () => grouped("hand"),
      () => `${part("hand")}.groups((a, b) => ${ofTwo("a", "b")})`,
    );
    const kept = found + times(0, 2, () => `.filter(${arrow(boolean)})`).join("");
    return oneOf(
      () => `${kept}.length`,
      () => `${kept}.count(${arrow(boolean)})`,
      () => `(${kept}.${pick(["some", "every"])}(${arrow(boolean)}) ? 1 : 0)`,
      () => `${kept}.${pick(FOLDS)}(${arrow(integer)})`,
      () => `${kept}.map(${arrow(integer)}).${pick(["max()", "sum()", "at(1)", "sortBy(n => -n).at(0)"])}`,
      found.includes("subsets") && (() => `${kept}.pack(${arrow(integer)})`),
      found.includes("subsets") && (() => `${kept}.pack(${arrow((g) => `${boolean(g)} ? ${integer(g, 0)} : 0`)})`),
    );
  }

  /** Areas are folded as they are found only in a rule that sees no order. */
  function ofAreas() {
    const areas = (g) => `${part(g)}.groups((a, b) => a.neighbours.includes(b))`;
    const amount = (g) =>
      oneOf(
        () => integer(g),
        () => integer(g, 0),
        () => `${areas(g)}.${pick(FOLDS)}(${arrow((inner) => integer(inner, 0))})`,
        () => `${areas("hand")}.count(${arrow((other) => `${integer(other, 0)} < ${g}.length`)})`,
      );
    const kept = areas("hand") + times(0, 1, () => `.filter(${arrow(boolean)})`).join("");
    const rule = oneOf(
      () => `${kept}.count(${arrow(boolean)})`,
      () => `(${kept}.${pick(["some", "every"])}(${arrow(boolean)}) ? 1 : 0)`,
      () => `${kept}.${pick(FOLDS)}(${arrow(amount)})`,
      () => `${kept}.map(${arrow(amount)}).${pick(FOLDS)}()`,
    );
    return /\.(at|slice|find|subsets)\(/.test(rule) ? ofAreas() : rule;
  }

  return (few) => (hasGrid && chance(0.6) ? ofAreas() : chance(0.8) ? search(few) : integer("hand", 2));
}

/** A game in four has hands that are wider than a mask. Some have a grid, a card that blanks, or no points. */
export function randomSearches(dice) {
  const { int, chance, pick, times, some, maybe } = dice;
  const low = pick([1, 1, 0, -3, 28]);
  const high = low + pick([3, 5, 12, 40]);
  const towns = times(1, 1, () => pick([3, 6, 45])).flatMap((length) => Array.from({ length }, (_, i) => `t${i}`));
  const mayRepeat = chance(0.5);
  const maxCards = pick([6, 7, 7, 36]);
  const [hasGrid, blanks, hasPoints] = [chance(0.4), chance(0.4), chance(0.85)];
  const side = Math.ceil(Math.sqrt(maxCards));
  const cards = times(14, 14, (i) => ({
    id: `c${i}`,
    points: hasPoints ? int(-1, 4) : 0,
    ...(blanks && i === 0 && { blanks: [{ where: "card.is('blue')" }] }),
    types: i < TYPES.length ? [TYPES[i]] : some(TYPES, 0, 2),
    metadata: {
      ...maybe(i < 2 ? 1 : 0.9, "rank", () => [low, high][i] ?? int(low, Math.min(high, low + 5))),
      ...maybe(i < SUITS.length ? 1 : 0.85, "suit", () => SUITS[i] ?? pick(SUITS)),
      ...maybe(i === 0 ? 1 : 0.8, "town", () => pick(towns)),
      ends: i === 0 ? towns : mayRepeat ? times(0, 3, () => pick(towns)) : some(towns, 0, 3),
    },
  }));
  const fileOf = (probes) => ({
    game: "Searches",
    maxCards,
    ...(hasGrid && { grid: { shape: "square", columns: side, rows: side } }),
    defs: { pool: "hand.length > 4 ? hand.filter(a => hand.some(b => a !== b && a.suit === b.suit)) : hand" },
    boxes: [{ name: "base", cards: [...cards, ...probes] }],
  });
  const rule = makersFor(dice, { low, high, towns, hasGrid });
  // The checker refuses some, such as a test of a town that no card has there, or one with too many steps.
  const isTaken = (probe) => check(sourceOf(fileOf([probe]))).diagnostics.every(({ severity }) => severity !== "error");
  const probes = times(14, 14, (i) => ({
    id: `p${i}`,
    bonus: { expr: rule(maxCards > 7 ? "hand.slice(0, 6)" : "hand") },
  })).filter(isTaken);
  const handWith = (probe, drawn = chance(0.5) ? cards : some(cards, 3, 6)) =>
    dice.shuffled([probe.id, ...times(pick([0, maxCards - 3, maxCards - 2]), maxCards - 1, () => pick(drawn).id)]);
  return { hands: probes.flatMap((probe) => times(8, 8, () => handWith(probe))), file: fileOf(probes) };
}
