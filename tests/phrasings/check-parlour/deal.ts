import { dealer, numbered, times } from "../dealing.js";

const TILES = [...["bamboo", "coin", "lotus"].flatMap((family) => numbered(family, 9)), "cat"];
const WALL = times(4, () => TILES).flat();

export const deal = dealer(({ below, shuffled }) => ({
  rounds: times(4, () => {
    const wall = shuffled(WALL);
    return { seats: times(3, () => wall.splice(0, 10 + below(3))) };
  }),
}));
