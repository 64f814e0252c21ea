// Gathers every name that a rule can use, before any rule is read.
import type { GameFile } from "../../schema/index.js";
import { strikesOf } from "../checks/strikes.js";
import { Usage, type Context } from "../context.js";
import { textsOfDefs } from "../def-lines.js";
import type { Problems } from "../problems.js";
import { declareFields } from "./fields.js";
import { declareGiven } from "./given.js";
import { declareInputs } from "./inputs.js";
import { declarePrintings } from "./printings.js";
import { declareZones } from "./zones.js";

export function declare(file: GameFile, problems: Problems): Context {
  const zones = declareZones(file, problems);
  const printings = declarePrintings(file, zones, problems);
  const inputs = declareInputs(file, printings, problems);
  const context: Context = {
    file,
    problems,
    printings,
    boxes: new Set(file.boxes.map((box) => box.name)),
    zones,
    slots: new Set(Object.keys(file.slots ?? {})),
    inputs,
    fields: declareFields(printings, inputs, problems),
    defs: textsOfDefs(file),
    struckWords: new Set(strikesOf({ printings }).map(({ word }) => word)),
    keepsBlanked: printings.some((card) => (card.file.whenBlanked ?? []).length > 0),
    usage: new Usage(),
  };
  declareGiven(context);
  return context;
}
