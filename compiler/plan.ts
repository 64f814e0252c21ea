// From a checked game to all that the emitter needs. Whatever is decided about its code is decided here.
import { findReasons } from "./analyse/reasons.js";
import { findSearchFacts, withSteps } from "./analyse/search.js";
import { Storage } from "./analyse/storage.js";
import { factsOf } from "./facts/bounds.js";
import { optimise } from "./passes/index.js";
import type { Context, Program } from "./passes/program.js";
import type { Game } from "./tree/game.js";

export type Plan = Program & Context;

/** `without` names the passes to leave out. `run` is the game with probes, which nothing that is derived from it has. */
export function plan(written: Game, without?: readonly string[], run = written): Plan {
  const context = { written, facts: factsOf(written), storage: new Storage(written) };
  const noBits = {
    tallies: [],
    measures: [],
    ruleBits: [],
    clearBits: new Map(),
    blankBits: new Map(),
    lineBits: new Map(),
  };
  const plain = { game: run, reasons: findReasons(written), search: findSearchFacts(written), ...noBits };
  const { game, search, ...rest } = optimise(plain, context, without);
  const choices = search.choices && withSteps(search.choices, game, written);
  return { ...context, ...rest, game, search: { ...search, choices } };
}
