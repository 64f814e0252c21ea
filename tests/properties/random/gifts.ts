// Small games in which most cards choose, and few rules look: the shortcuts of `best` apply to these.

const TAGS = ["a", "b", "c", "d"];
const TYPES = ["red", "blue", "green"];

export function randomGifts(dice) {
  const { int, chance, pick, some, times, oneOf, maybe } = dice;
  const tag = () => `'${pick(TAGS)}'`;
  const type = () => `'${pick(TYPES)}'`;
  const late = { after: "blanking" };
  const when = () => (chance(0.6) ? late : {});
  const choice = (from) => ({ ...from, ...maybe(0.3, "required", () => true) });
  const tags = () => choice({ options: some(TAGS, 2, 3) });
  const numbers = () => choice({ options: some([-2, 0, 1, 3], 2, 2) });
  const held = () => choice({ from: "hand", ...maybe(0.4, "where", () => `!card.is(${type()})`) });
  const onItself = (change) => [{ affectCards: "me", ...when(), ...change }];
  const toFriend = (change) => [{ where: "friend.includes(card)", ...when(), ...change }];
  const gives = (name) => ({ [pick(["add", "add", "add", "set", "remove"])]: { tags: { expr: name } } });

  const line = () =>
    `${pick([-3, 2, 5])} * ${pick([
      `hand.flatMap(c => c.tags).count(t => t === ${tag()})`,
      `hand.count(c => c.tags.includes(${tag()}) && c.is(${type()}))`,
      `min(hand.count(c => c.tags.includes(${tag()})), hand.count(c => c.is(${type()})))`,
      "hand.flatMap(c => c.tags).distinct().length",
      "hand.max(c => c.tags.length)",
      "hand.count(c => c.has('tags'))",
      "hand.sum(c => c.gold)",
      "(hand.sum(c => c.gold) % 3)",
      "hand.filter(c => c !== self).max(c => c.points)",
      `hand.count(c => c.is(${type()}))`,
      `(hand.some(c => c.id === 'c${int(0, 3)}') ? 3 : 0)`,
      "runs(hand.map(c => c.points)).sum(n => table(n, [0, 0, 2, 5]))",
    ])}`;

  const rules = () =>
    oneOf(
      () => ({ choices: { gift: tags() }, modify: onItself(gives("gift")) }),
      () => ({ choices: { gifts: { ...tags(), count: 2 } }, modify: onItself(gives("gifts")) }),
      () => ({ choices: { friend: held(), gift: tags() }, modify: toFriend(gives("gift")) }),
      () => ({
        choices: { friend: held(), loot: choice({ options: { expr: "friend.flatMap(c => c.tags)" }, ...late }) },
        modify: [{ ...pick([onItself, toFriend])(gives("loot"))[0], ...late }],
      }),
      () => ({
        choices: { friend: held(), second: choice({ from: "hand", where: "!friend.includes(card)" }) },
        modify: [
          ...toFriend({ add: { gold: 2 } }),
          { where: "second.includes(card)", ...late, add: { tags: pick(TAGS) } },
        ],
      }),
      () => ({ choices: { n: numbers() }, bonus: { expr: pick(["n", "div(6, n)", `n * ${line()}`]) } }),
      () => ({ choices: { n: numbers() }, modify: onItself({ add: { [pick(["gold", "points"])]: { expr: "n" } } }) }),
      () => ({ choices: { gold: numbers() } }),
      () => ({ choices: { friend: held() }, blanks: [{ where: "friend.includes(card)", ...when() }] }),
      () => ({
        blanks: [{ where: `card.tags.includes(${tag()})`, strategy: pick(["otherCards", "myselfAtLeast"]), ...when() }],
      }),
      () => ({ blanks: [{ where: `card.is(${type()})`, strategy: pick(["otherCards", "myselfWith"]) }] }),
      () => ({ [pick(["protects", "clears"])]: [{ type: "some" }] }),
      () => ({ convert: { attribute: "types" } }),
      () => ({
        copy: {
          from: pick(["hand", "hand", "all"]),
          attributes: {
            types: true,
            name: chance(0.5),
            points: chance(0.5),
            bonus: chance(0.2),
            penaltyBonus: chance(0.3),
          },
        },
      }),
      () => ({ bonus: { expr: line() } }),
      () => ({ bonus: { expr: line() } }),
      () => ({ penalty: { expr: line() } }),
    );

  const card = (id, i) => ({
    id,
    points: int(-1, 6),
    type: TYPES[i % TYPES.length],
    ...maybe(0.6, "metadata", () => ({ tags: times(1, 2, () => pick(TAGS)) })),
    ...rules(),
  });
  // It is never held. It gives and reads all that a game must, so that any of the above is allowed.
  const spare = {
    id: "spare",
    metadata: { tags: TAGS, gold: 1 },
    bonus: {
      expr: `hand.count(c => c.gold > 0 && c.tags.some(t => ${TAGS.map((one) => `t === '${one}'`).join(" || ")}))`,
    },
  };
  const cards = times(9, 9, (i) => card(`c${i}`, i));
  const file = {
    game: "Gifts",
    ...maybe(0.4, "rules", () => ({ rule: line().replace("c !== self", "true") })),
    boxes: [{ name: "base", cards: [...cards, spare] }],
  };
  return { file, hands: times(10, 10, () => times(2, 4, () => pick(cards).id)) };
}

/** For each card of the hand, each key that it may give with all its answers, many of them illegal. */
export function answersIn(file, hand) {
  const { cards } = file.boxes[0];
  const places = [...hand.keys()];
  const ofChoice = ({ from, options, count }) => {
    const values = from === "hand" ? places : Array.isArray(options) ? options : TAGS;
    return count ? values.flatMap((value, i) => values.slice(i + 1).map((other) => [value, other])) : values;
  };
  return hand.flatMap((id, index) => {
    const { choices = {}, protects, clears, convert, copy } = cards.find((card) => card.id === id);
    const keys = {
      ...Object.fromEntries(Object.entries(choices).map(([name, choice]) => [name, ofChoice(choice)])),
      ...((protects || clears) && { [protects ? "protect" : "clear"]: places.map((place) => [place]) }),
      ...(convert && { convert: places.flatMap((card) => TYPES.map((type) => ({ card, types: [type] }))) }),
      ...(copy && { copy: copy.from === "hand" ? places : cards.map((card) => card.id) }),
    };
    return Object.entries(keys).map(([key, answers]) => ({ index, key, answers: [null, ...answers] }));
  });
}

/** The same games, with hands that grow until they have thousands of combinations. */
export function randomLargeSearches(dice) {
  const { file } = randomGifts(dice);
  const ids = file.boxes[0].cards.slice(0, -1).map(({ id }) => id);
  const combinations = (hand) => answersIn(file, hand).reduce((product, { answers }) => product * answers.length, 1);
  const grown = () =>
    dice
      .times(20, 20, () => dice.pick(ids))
      .reduce((hand, id) => (hand.length < 9 && combinations([...hand, id]) <= 20_000 ? [...hand, id] : hand), []);
  return { file, hands: dice.times(3, 3, grown) };
}
