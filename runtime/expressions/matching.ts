// Giving each of several demands a different supply, by augmenting paths.

type Fits = (demand: number, supply: number) => boolean;

const supplyOwners: number[] = [];
const supplyTried: number[] = [];

function findSupply(wanted: number, supplies: number, fits: Fits, attempt: number): boolean {
  for (let supply = 0; supply < supplies; supply++) {
    if (supplyTried[supply] === attempt || !fits(wanted, supply)) continue;
    supplyTried[supply] = attempt;
    const owner = supplyOwners[supply]!;
    if (owner >= 0 && !findSupply(owner, supplies, fits, attempt)) continue;
    supplyOwners[supply] = wanted;
    return true;
  }
  return false;
}

/** The most demands that can each have a supply of their own. */
export function countMatched(demands: number, supplies: number, fits: Fits): number {
  let matched = 0;
  for (let supply = 0; supply < supplies; supply++) supplyOwners[supply] = supplyTried[supply] = -1;
  for (let wanted = 0; wanted < demands; wanted++) matched += +findSupply(wanted, supplies, fits, wanted);
  return matched;
}

/** The most tests that can each be given a different item. `results` holds those of all the tests, item by item. */
export function countEach(results: readonly boolean[], size: number, tests: number): number {
  return countMatched(tests, size / tests, (test, item) => results[item * tests + test]!);
}
