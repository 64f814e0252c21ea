// The rules that are built into the catalog app, from the text of their cards.
import type { BlankRule } from "./file.js";

const count = (test: string) => `hand.count(c => ${test})`;
const tenThenFive = (test: string) => `(${count(test)} === 0 ? 0 : 5 + 5 * ${count(test)})`;
const highest = (types: string) => `hand.filter(c => c.is(${types})).max(c => c.points)`;
const allDifferent = (points: number) => `types.some(t => ${count("c.is(t)")} > 1) ? 0 : ${points}`;
const fountain = "'weapon', 'flood', 'flame', 'land', 'weather'";

export const bonusFunctions: ReadonlyMap<string, string> = new Map(
  Object.entries({
    fuenteVidaFantasyRealms: highest(fountain),
    fuenteVidaExpaFantasyRealms: highest(`${fountain}, 'building'`),
    arbolDelMundoFantasyRealms: allDifferent(50),
    arbolDelMundoExpaFantasyRealms: allDifferent(70),
    bufonFantasyRealms: `hand.all.every(c => !c.blanked && c.points % 2 !== 0)
      ? 50 : 3 * ${count("c !== self && c.points % 2 !== 0")}`,
    recolectorFantasyRealms:
      "types.sum(t => table(hand.filter(c => c.is(t)).map(c => c.id).distinct().length, [0, 0, 0, 10, 40, 100]))",
    gemaOrdenFantasyRealms: "runs(hand.map(c => c.points)).sum(n => table(n - 2, [0, 10, 30, 60, 100, 150]))",
    mazmorraFantasyRealms: `['undead', 'beast', 'artifact'].sum(t => ${tenThenFive("c.is(t)")})
      + 5 * ${count("['nigromante', 'brujo_maestro', 'demonio'].includes(c.id)")}`,
    castilloFantasyRealms: `10 * ['leader', 'army', 'land'].count(t => hand.some(c => c.is(t)))
      + ${tenThenFive("c !== self && c.is('building')")}`,
    capillaFantasyRealms: `['leader', 'wizard', 'outsider', 'undead'].sum(t => ${count("c.is(t)")}) === 2 ? 40 : 0`,
    juezFantasyRealms: `10 * ${count("c.hasPenalty && !c.cleared")}`,
  }),
);

export const blankFunctions: ReadonlyMap<string, BlankRule> = new Map(
  Object.entries({
    demonioFantasyRealms: {
      first: true,
      affectCards: "all",
      where: `!card.is('outsider') && card.types.some(t => ${count("c.is(t)")} === 1)`,
    },
  }),
);
