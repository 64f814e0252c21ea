// Calculations on numbers near the limit, and hands to run them on.

const MOST = 2 ** 31 - 1;
const EDGES = [0, 1, 2, 3, 31, 32, 255, 1000, 1001, 46340, 46341, 65536, 2 ** 30, MOST - 1, MOST];

export function randomArithmetic(dice) {
  const { int, chance, pick, times, oneOf } = dice;
  const edge = () => pick(EDGES.slice(0, pick([4, EDGES.length]))) * pick([1, 1, -1]) + 0;
  const bounds = () => {
    const [min, max] = [edge(), edge()].sort((a, b) => a - b);
    return { min, max };
  };
  const inputs = { a: bounds(), b: bounds() };

  // Every part reads the hand, so that nothing is worked out, and refused, at build time.
  function number(depth, names) {
    if (depth === 0) return pick([...names, "a", "b", "hand.length"]);
    const next = () => number(int(0, depth - 1), names);
    const operand = () => (chance(0.4) ? `(${edge() || 7})` : next());
    const each = (name) => number(int(0, depth - 1), [...names, name, name, name]);
    const loops = names.length === 0;
    return oneOf(
      () => `(${next()} ${pick(["+", "-", "*", "*", "%"])} ${operand()})`,
      () => `(${operand()} ${pick(["+", "-", "*", "%"])} ${next()})`,
      () => `${pick(["div", "min", "max"])}(${next()}, ${operand()})`,
      () => `(-${next()})`,
      () => `(${next()} ${pick(["<", ">=", "==="])} ${operand()} ? ${next()} : ${operand()})`,
      () => `table(${next()}, [${operand()}, ${next()}, ${operand()}])`,
      loops && (() => `hand.${pick(["sum", "sum", "min", "max"])}(c => ${each("c.size")})`),
      () => `(${next()} !== 0 ${pick(["&&", "||"])} ${next()} > 0 ? 1 : 0)`,
      chance(0.3) && (() => `range(${next()}, ${next()}).${pick(["length", "sum()", "max()"])}`),
      loops && (() => `hand.filter(c => ${each("c.size")} > 0).sum(c => ${each("c.size")})`),
      loops && (() => `(hand.${pick(["some", "every"])}(c => ${each("c.size")} > 0) ? 1 : 0)`),
      loops && (() => `hand.count(c => ${each("c.size")} > 0)`),
      loops && (() => `runs(hand.map(c => ${each("c.size")})).sum(n => n * n)`),
      loops && (() => `hand.map(c => ${each("c.size")}).distinct().${pick(["length", "sum()"])}`),
    );
  }

  const numbers = times(4, 4, (i) => ({ id: `n${i}`, metadata: { size: edge() } }));
  const probes = times(12, 12, (i) => ({ id: `p${i}`, bonus: { expr: number(3, []) } }));
  const within = ({ min, max }) => pick([min, max, Math.max(min, Math.min(max, edge()))]);
  const hands = times(150, 150, () => ({
    cards: [pick(probes).id, ...times(0, 5, () => pick(numbers).id)],
    a: within(inputs.a),
    b: within(inputs.b),
  }));
  return {
    hands,
    file: {
      game: "Numbers",
      maxCards: pick([6, null]),
      inputs,
      boxes: [{ name: "base", cards: [...numbers, ...probes] }],
    },
  };
}
