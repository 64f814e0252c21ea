import { dealer } from "../dealing.js";

const LANDS = ["forest", "meadow", "rock", "river"];
const SIDES = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
] as const;

/** The island grows a tile at a time, and a tile often continues the land that it is laid against. */
export const deal = dealer(({ below, pick }) => {
  const tiles = [{ land: pick(LANDS), x: 0, y: 0 }];
  const size = 20 + below(8);
  while (tiles.length < size) {
    const [from, [dx, dy]] = [pick(tiles), pick(SIDES)];
    const [x, y] = [from.x + dx, from.y + dy];
    if (!tiles.some((tile) => tile.x === x && tile.y === y))
      tiles.push({ land: below(3) === 0 ? from.land : pick(LANDS), x, y });
  }
  return tiles.map(({ land, x, y }) => ({ id: `${land}_${1 + below(4)}`, at: [x, y] }));
});
