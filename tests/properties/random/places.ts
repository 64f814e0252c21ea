// Lays dealt cards into slots and onto a grid, now and then in a wrong place.
import { slotTest } from "../../reference/places.js";

const STEPS = [
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, -1],
  [-1, 1],
];

const asObject = (entry) => (typeof entry === "string" ? { id: entry } : entry);

/** Cards that find no slot, and hosts that are short of cards, are left out. */
export function inSlots(dice, game, inPlay, entries) {
  const { chance, pick } = dice;
  const slots = [...game.slots];
  const sloppy = chance(0.06);
  const passes = (test, entry) => slotTest({ game }, test, inPlay.cards.get(asObject(entry).id));
  const takers = (entry) => slots.filter(([, slot]) => passes(slot.takes, entry));
  const stays = (entry) => takers(entry).every(([, slot]) => slot.loose && chance(0.5)) || (sloppy && chance(0.2));

  const free = entries.map(stays);
  const hosts = entries.filter((_, i) => free[i]);
  for (const entry of entries.filter((_, i) => !free[i])) {
    const hasRoom = (host, [name, slot]) => passes(slot.on, host) && (host[name]?.length ?? 0) < (slot.max ?? 99);
    const spots = hosts.flatMap((host, i) =>
      (sloppy ? slots : takers(entry).filter((slot) => hasRoom(host, slot))).map(([name]) => [i, name]),
    );
    if (spots.length === 0) continue;
    const [i, name] = pick(spots);
    hosts[i] = { ...asObject(hosts[i]), [name]: [...(hosts[i][name] ?? []), entry] };
  }
  const isFull = (host) =>
    slots.every(([name, { on, min = 0 }]) => !passes(on, host) || (host[name]?.length ?? 0) >= min);
  return hosts.filter((host) => sloppy || isFull(host));
}

export function onGrid(dice, { columns, rows }, entries) {
  const { int, chance, pick } = dice;
  const bounded = columns !== undefined;
  if (bounded && chance(0.5)) {
    const cells = entries.flatMap((entry) => (chance(0.15) ? [null, entry] : [entry]));
    return cells.slice(0, columns * rows + (chance(0.1) ? 1 : 0));
  }
  const isInside = ([x, y]) => (bounded ? x >= 0 && x < columns && y >= 0 && y < rows : x <= 1000 && y >= -1000);
  const cells = [
    bounded
      ? [int(0, columns - 1), int(0, rows - 1)]
      : pick([
          [0, 0],
          [0, 0],
          [-7, 31],
          [1000, -1000],
        ]),
  ];
  for (let tries = 0; tries < 8 * entries.length; tries++) {
    const [[x, y], [dx, dy]] = [pick(cells), pick(STEPS)];
    const cell = [x + dx, y + dy];
    if (isInside(cell) && !cells.some((other) => String(other) === String(cell))) cells.push(cell);
  }
  const placed = entries.slice(0, cells.length).map((entry, i) => ({ ...asObject(entry), at: cells[i] }));
  if (entries.length === 0 || chance(0.95)) return dice.shuffled(placed);
  const { at: _at, ...last } = placed.pop();
  return [...placed, { ...last, ...pick([{}, { at: cells[0] }, { at: [columns ?? 1001, 0] }]) }];
}
