// Games in which much of what a position keeps from edit to edit can go wrong. Each line sees only a few cards.
const pays = (expr) => ({ bonus: { expr } });
const boxOf = (cards) => [{ name: "base", cards }];

const grove = {
  game: "Grove",
  grid: { shape: "hex" },
  slots: {
    top: { on: "card.is('tree')", takes: "card.is('bird')", max: 2 },
    foot: { on: "card.is('tree')", takes: "card.is('plant')", loose: true },
  },
  inputs: { rain: { per: "table", max: 3, default: 1 }, seed: { max: 3, default: 0 } },
  rules: {
    perches: "hand.filter(c => c.id === 'owl').sum(c => c.host.points)",
    flocks: "hand.filter(c => c.is('bird')).groups((a, b) => a.neighbours.includes(b)).sum(g => g.length * g.length)",
    rivals:
      "seats.count(s => s.hand.filter(c => c.id === 'oak').sum(c => c.neighbours.count(n => n.id === 'elm')) > seed)",
    sides: "hand.sum(c => c.attached.map(a => a.slot).distinct().length * c.points)",
    crowds: "hand.sum(c => c.attached.groups(a => a.slot).count(same => same.length > 1))",
    nests: "left.hand.filter(c => !c.is('plant')).sum(c => 1 + c.attached.count(a => a.eggs < c.points))",
    wet: "rain * hand.count(c => c.id === 'moss') + left.seed",
  },
  boxes: boxOf([
    { id: "oak", type: "tree", points: 1, ...pays("self.attached.sum(c => c.eggs)") },
    { id: "elm", type: "tree", points: 2 },
    {
      id: "ash",
      type: "tree",
      points: 4,
      copies: 3,
      ...pays("self.neighbours.filter(c => c.is('tree')).at(0).points"),
    },
    { id: "owl", type: "bird", inputs: { eggs: { max: 3, default: 0 } } },
    { id: "jay", type: "bird", inputs: { eggs: { max: 3, default: 0 } }, ...pays("10 * self.host.points") },
    { id: "moss", type: "plant", unique: true, ...pays("right.hand.count(c => c.id === 'jay') * rain") },
  ]),
};

const court = {
  game: "Court",
  zones: { vows: { scoring: true }, dungeon: {} },
  rounds: {},
  rules: { envy: "left.hand.count(c => c.is('ghost')) + 3 * right.hand.count(c => c.id === 'lord')" },
  requires: { calm: "seats.sum(s => s.hand.sum(c => c.points)) < 25" },
  tieBreak: ["hand.count(c => c.is('noble'))"],
  boxes: boxOf([
    { id: "lord", type: "noble", points: 3, ...pays("left.hand.filter(c => c.is('ghost')).length") },
    { id: "page", points: 1, ...pays("hand.count(c => c.is('noble'))") },
    { id: "cook", points: 2, ...pays("dungeon.count(c => c.id === 'page')") },
    { id: "mime", copy: { from: "hand", attributes: { points: true, bonus: true } } },
    { id: "spy", choices: { mark: { from: "hand" } }, ...pays("mark.sum(c => c.points)") },
    { id: "curse", modify: [{ where: "card.id === 'page'", add: { types: "ghost" } }] },
    { id: "plague", blanks: [{ where: "card.id === 'lord'" }] },
    { id: "vow", zone: "vows", points: 2, ...pays("hand.count(c => c.id === 'cook')") },
  ]),
};

/** Some choices read only the cards that they name, and others look at the whole hand. */
const masque = {
  game: "Masque",
  rules: { guests: "hand.count(c => c.is('ghost')) + 10 * hand.count(c => c.is('noble'))" },
  boxes: boxOf([
    { id: "lord", type: "noble", points: 3, unique: true, ...pays("-hand.count(c => c.is('ghost'))") },
    ...[1, 2, 4, 8, 16].map((points) => ({ id: `page${points}`, type: "page", points, copies: 1 })),
    { id: "shade", type: "ghost", points: 5, copies: 1, blanks: [{ where: "card.is('page')" }] },
    { id: "priest", points: 7, copies: 1, protects: [{ where: "card.points > 3" }] },
    { id: "judge", copies: 1, clears: [{ type: "some", numberOfCards: 1, where: "card.points > 2" }] },
    { id: "mime", copies: 1, copy: { from: "hand", attributes: { points: true, types: true, penaltyBonus: true } } },
    {
      id: "ape",
      copies: 1,
      copy: { from: "hand", where: "hand.sum(c => c.points) % 3 > 0", attributes: { points: true } },
    },
    { id: "sheet", type: "page", copies: 1, modify: [{ where: "card === self", add: { types: "ghost" } }] },
    {
      id: "glass",
      copies: 1,
      modify: [{ where: "card === self", add: { points: { expr: "hand.max(c => c.points)" } } }],
    },
    { id: "curse", copies: 1, modify: [{ where: "card.points === 2", add: { types: "ghost" } }] },
  ]),
};

export const TANGLES = { grove, court, masque };
