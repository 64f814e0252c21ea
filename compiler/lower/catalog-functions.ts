// The rules that the BGG Catalog app has built in, as expressions over the ids and types of its Fantasy Realms file.
// This table is the only part of the compiler that is about one game.

const highestAmong = (types: string): string => `hand.filter(c => c.is(${types})).max(c => c.points)`;
const noTypeTwice = (points: number): string => `types.every(t => hand.count(c => c.is(t)) <= 1) ? ${points} : 0`;
const tenThenFive = (test: string): string => `(hand.some(c => ${test}) ? 5 : 0) + 5 * hand.count(c => ${test})`;
const tenFor = (type: string): string => `(hand.some(c => c.is('${type}')) ? 10 : 0)`;

/** What each `function` is worth. */
export const BONUS_FUNCTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    fuenteVidaFantasyRealms: highestAmong("'weapon', 'flood', 'flame', 'land', 'weather'"),
    fuenteVidaExpaFantasyRealms: highestAmong("'building', 'weapon', 'flood', 'flame', 'land', 'weather'"),
    arbolDelMundoFantasyRealms: noTypeTwice(50),
    arbolDelMundoExpaFantasyRealms: noTypeTwice(70),
    bufonFantasyRealms:
      "hand.all.every(c => !c.blanked && c.points % 2 !== 0) ? 50 : 3 * hand.count(c => c !== self && c.points % 2 !== 0)",
    recolectorFantasyRealms:
      "types.sum(t => table(hand.filter(c => c.is(t)).map(c => c.id).distinct().length, [0, 0, 0, 10, 40, 100]))",
    gemaOrdenFantasyRealms: "runs(hand.map(c => c.points)).sum(n => table(n, [0, 0, 0, 10, 30, 60, 100, 150]))",
    mazmorraFantasyRealms: [
      ...["undead", "beast", "artifact"].map((type) => tenThenFive(`c.is('${type}')`)),
      "5 * hand.count(c => c.id === 'nigromante' || c.id === 'brujo_maestro' || c.id === 'demonio')",
    ].join(" + "),
    castilloFantasyRealms: [
      ...["leader", "army", "land"].map(tenFor),
      tenThenFive("c !== self && c.is('building')"),
    ].join(" + "),
    capillaFantasyRealms: "hand.count(c => c.is('leader', 'wizard', 'outsider', 'undead')) === 2 ? 40 : 0",
    juezFantasyRealms: "10 * hand.count(c => c.hasPenalty && !c.cleared)",
  }),
);

/** Which cards each `blankFunction` blanks, its own included. */
export const BLANK_FUNCTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    demonioFantasyRealms: "!card.is('outsider') && card.types.some(t => hand.count(c => c.is(t)) === 1)",
  }),
);
