// An explanation must say what the reference says, add up, and point only at cards that are there.
import { agree, flatCards, idOf } from "./compare.js";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

const outline = ({ total, cards, rules, broken }) => ({
  total,
  cards: cards.map(({ id, total, blanked, points, types, host, slot, at }) => [
    id,
    total,
    blanked,
    points,
    types,
    host,
    slot,
    at,
  ]),
  rules: rules.map(({ name, points }) => [name, points]),
  broken,
});

/** `table` holds the seats and shared zones that the places refer to. */
export function checkExplanation(file, explanation, expected, table, about) {
  agree("explain", outline(explanation), outline(expected), about);
  const { total, cards, rules } = explanation;
  agree(
    "explain's total",
    sum([...cards.map((card) => card.total), ...rules.map((rule) => rule.points)]),
    total,
    about,
  );

  for (const [i, card] of cards.entries()) {
    const points = card.lines.map((line) => line.points);
    agree("explain's lines", card.blanked ? points.length : card.points + sum(points), card.total, about);
    agree("explain's blankedBy", card.blankedBy.length > 0, card.blanked, about);
    const { fields } = expected.cards[i];
    for (const [name, value] of Object.entries(card.fields))
      agree("explain's fields", [name, value], [name, fields.get(name)], about);
    for (const [name, to] of new Map(card.changes.map(({ field, to }) => [field, to])))
      agree("explain's last change", [name, to], [name, fields.get(name)], about);
  }

  const lines = [...cards.flatMap((card) => card.lines), ...rules];
  const causes = [
    ...lines.flatMap((line) => [line, ...(line.parts ?? [])]).flatMap((one) => one.causes),
    ...Object.values(explanation.brokenBy ?? {}).flat(),
  ];
  const others = cards.flatMap(({ blankedBy, clearedBy, protectedBy, convertedBy, modifiedBy, struck, changes }) =>
    [blankedBy, clearedBy, protectedBy, convertedBy, modifiedBy, [...struck, ...changes].map(({ by }) => by)].flat(),
  );
  for (const { seat, zone, index, id } of [...cards, ...causes, ...others]) {
    const list = zone === "cards" ? flatCards(file, table.seats[seat]) : (table.seats[seat][zone] ?? table[zone]);
    agree("explain's places", id, idOf(list?.[index] ?? {}), about);
  }
}
