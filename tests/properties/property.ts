// Seeded properties. TANTEO_SEED picks other cases, and TANTEO_RUNS multiplies how many there are.
// `npm run fuzz` sets both.
import fc from "fast-check";
import { diceFrom } from "./random/dice.js";
import { smaller } from "./random/shrink.js";

export const settings = (runs) => ({
  seed: Number(process.env.TANTEO_SEED ?? 1),
  numRuns: Math.ceil(runs * Number(process.env.TANTEO_RUNS ?? 1)),
});

/** A long run is as long as it was asked to be. */
export const timeout = process.env.TANTEO_RUNS ? 0 : 300_000;

/** JSON made by `make(dice)`, which shrinks by losing parts. */
class Json extends fc.Arbitrary {
  constructor(make) {
    super();
    this.make = make;
  }

  generate(random) {
    return new fc.Value(this.make(diceFrom(random)), 0);
  }

  canShrinkWithoutContext() {
    return false;
  }

  // Each try costs a compilation, so carry on from the last cut that worked, and only then go back to the start.
  shrink(value, resumeAt) {
    const all = () => fc.stream(smaller(value)).map(numbered());
    return all().drop(resumeAt).join(all().take(resumeAt));
  }
}

function numbered() {
  let count = 0;
  return (value) => new fc.Value(value, count++);
}

/** Fails with the smallest case for which `check` throws the same kind of error as it first did. */
export async function forAll(runs, make, check) {
  let firstKind;
  const predicate = async (value) => {
    try {
      await check(value);
    } catch (error) {
      const kind = error.kind ?? error.message;
      firstKind ??= kind;
      if (kind === firstKind) throw error;
    }
  };
  await fc.assert(fc.asyncProperty(new Json(make), predicate), { ...settings(runs), includeErrorInReport: true });
}
