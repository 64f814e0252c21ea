import { expressionsFor } from "./expressions.js";

/** How a parameter of each kind is put to use, so that every argument counts. */
const USES = {
  card: (name) => `${name}.points`,
  integer: (name) => `${name} % 2`,
  type: (name) => `hand.count(c => c.is(${name}))`,
  test: (name) => `hand.count(${name})`,
  cards: (name) => `${name}.length`,
};

/** Defs that any phase but `printed` may use. Each is added to `deck.defs`, for later ones to call. */
export function randomDefs(dice, deck) {
  const { pick, times } = dice;
  return Object.fromEntries(
    times(1, 3, (i) => {
      const kind = pick(["integer", "boolean"]);
      const takes = times(0, 3, () => pick(["card", "integer", "type", "test", "cards"]));
      const names = takes.map((_, k) => `x${k}`);
      const variables = takes.flatMap((taken, k) => {
        if (taken === "cards") return { name: names[k], kind: "list", item: { kind: "card" } };
        return taken === "type" || taken === "test" ? [] : { name: names[k], kind: taken };
      });
      const used = takes.map((taken, k) => USES[taken](names[k])).join(" + ");
      let body = expressionsFor(dice, { ...deck, inputs: {} }, { phase: "choices", variables, depth: 2, loops: 1 })[
        kind
      ]();
      if (used) body = `${used} ${kind === "integer" ? "+" : "> 1 ||"} ${body}`;
      deck.defs.push({ name: `def${i}`, kind, takes });
      return [`def${i}`, takes.length > 0 ? `(${names.join(", ")}) => ${body}` : body];
    }),
  );
}
