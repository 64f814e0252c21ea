// Games that Tanteo does not ship, written from the docs alone: a new game must need no TypeScript.
import { expect, test } from "vitest";
import { passedAll, tanteo } from "../games/run.js";

test.each(["seven-wonders", "point-salad", "hero-tags", "aviary", "railways", "rummy"])(
  "%s has no errors or warnings, and passes its examples",
  (name) => {
    const folder = `tests/authors/${name}`;
    expect(tanteo(["test", folder])).toEqual({ status: 0, stdout: `${passedAll(folder)}\n`, stderr: "" });
  },
);
