// Giving each of several demands a different supply, by augmenting paths.

type Fits = (demand: number, supply: number) => boolean;

const owners: number[] = [];
const tried: number[] = [];

function place(demand: number, supplies: number, fits: Fits, attempt: number): boolean {
  for (let supply = 0; supply < supplies; supply++) {
    if (tried[supply] === attempt || !fits(demand, supply)) continue;
    tried[supply] = attempt;
    const owner = owners[supply]!;
    if (owner >= 0 && !place(owner, supplies, fits, attempt)) continue;
    owners[supply] = demand;
    return true;
  }
  return false;
}

/** Whether every demand can have a supply of its own. */
export function assign(demands: number, supplies: number, fits: Fits): boolean {
  for (let supply = 0; supply < supplies; supply++) owners[supply] = tried[supply] = -1;
  for (let demand = 0; demand < demands; demand++) if (!place(demand, supplies, fits, demand)) return false;
  return true;
}

let grid: readonly boolean[] = [];
let columns = 0;
const fitsInGrid: Fits = (test, item) => grid[item * columns + test]!;

/** Whether each test can be given a different item. `results` holds the results of all the tests, item by item. */
export function canMatch(results: readonly boolean[], size: number, tests: number): boolean {
  grid = results;
  columns = tests;
  return assign(tests, size / tests, fitsInGrid);
}
