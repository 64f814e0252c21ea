export function lookUp<Card extends { readonly id: string }>(deck: readonly Card[]): (id: string) => Card {
  const cards = new Map(deck.map((card) => [card.id, card]));
  return (id) => cards.get(id) as Card;
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string | number): Iterable<T[]> {
  const groups = new Map<string | number, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups.values();
}
