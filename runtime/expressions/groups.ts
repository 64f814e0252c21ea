// Splitting a list into groups. Items keep their order, and groups are in the order of their first items.
import type { PlacedCard } from "../board/placed.js";

export function addToGroup<Item, Shared>(groups: Item[][], keys: Shared[], key: Shared, item: Item): void {
  let at = 0;
  while (at < keys.length && keys[at] !== key) at++;
  if (at < keys.length) return void groups[at]!.push(item);
  keys.push(key);
  groups.push([item]);
}

/** Each item's group is named by its first item. `roots[i]` leads, in some steps, to that of item `i`. */
function rootOf(roots: number[], item: number): number {
  while (roots[item] !== item) item = roots[item] = roots[roots[item]!]!;
  return item;
}

export function joinRoots(roots: number[], a: number, b: number): void {
  const one = rootOf(roots, a);
  const other = rootOf(roots, b);
  roots[Math.max(one, other)] = Math.min(one, other);
}

export function groupsOfRoots<Item>(items: readonly Item[], roots: number[]): Item[][] {
  const groups: Item[][] = [];
  // A root comes before the rest of its group, so each can be replaced by the group's number in turn.
  for (let i = 0; i < items.length; i++) {
    const root = roots[i]!;
    if (root === i) roots[i] = groups.push([items[i]!]) - 1;
    else groups[(roots[i] = roots[root]!)]!.push(items[i]!);
  }
  return groups;
}

type Linked<Item> = (a: Item, b: Item) => boolean;

/** With `testsAll`, every pair is tested both ways round, so that the order of the items cannot hide a refusal. */
export function linkedGroups<Item>(items: readonly Item[], linked: Linked<Item>, testsAll: boolean): Item[][] {
  const roots: number[] = [];
  for (let b = 0; b < items.length; b++) {
    roots.push(b);
    for (let a = 0; a < b; a++) {
      if (!testsAll && rootOf(roots, a) === rootOf(roots, b)) continue;
      const forward = linked(items[a]!, items[b]!);
      if (((testsAll || !forward) && linked(items[b]!, items[a]!)) || forward) joinRoots(roots, a, b);
    }
  }
  return groupsOfRoots(items, roots);
}

/** For different cards, which are linked only if they are neighbours and pass the test, if there is one. */
export function touchingGroups<Held extends PlacedCard>(cards: readonly Held[], linked?: Linked<Held>): Held[][] {
  const roots: number[] = [];
  for (let i = 0; i < cards.length; i++) roots.push((cards[i]!.mark = i));
  for (let b = 1; b < cards.length; b++) {
    const card = cards[b]!;
    for (let n = 0; n < card.neighbourCount; n++) {
      const other = card.neighbours![n]!;
      const a = other.mark;
      if (a >>> 0 >= b || cards[a] !== other) continue;
      if (!linked || linked(other, card) || linked(card, other)) joinRoots(roots, a, b);
    }
  }
  return groupsOfRoots(cards, roots);
}
