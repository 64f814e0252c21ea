// position.ts: which lines each edit of a position can change.
import { findSights } from "../analyse/sights.js";
import type { Evaluator } from "./cards/index.js";
import { Code, code, commentText, identifier, join, json, list, object } from "./code.js";
import { titleOf } from "./constants.js";
import { gridShapeOf } from "./game.js";
import type { Output } from "./output.js";
import { rt } from "./runtime.js";

export const SIGHTS = identifier("gameSights");

const bits = (mask: number): Code => new Code(mask === 0 ? "0" : `0x${mask.toString(16)}`);

export function declareSights(output: Output, evaluators: readonly Evaluator[]): void {
  const { written, game } = output.plan;
  const { cards, rules, inputs, ...flags } = findSights(written);
  const rows = cards.map(({ stirs, sight, farSight, acts, looksAround }, i) => {
    const row = object({
      stirs: bits(stirs),
      sight: bits(sight),
      farSight: bits(farSight),
      acts,
      looksAround: looksAround || undefined,
    });
    return code`${new Code(`/* ${commentText(titleOf(output, game.cards[i]!))} */`)} ${row}`;
  });
  // A new card renumbers these bits, as it does the others in that file.
  const ofCards = output.add(
    {
      kind: "const",
      name: output.name("CARD_SIGHTS"),
      value: code`[\n${join(rows, ", ")}]`,
      doc: "For positions: the bits that each card stirs by coming or going, and those that its own lines see.",
    },
    "numbers",
  );
  const value = object({
    cards: ofCards,
    rules: list(
      rules.map(({ sight, farSight }, i) =>
        object({ value: evaluators[i]!.name, sight: bits(sight), farSight: bits(farSight) }),
      ),
    ),
    inputs: list(inputs.map((input) => object({ ...input, stirs: bits(input.stirs) }))),
    ...flags,
    grid: game.grid && json(gridShapeOf(game)),
  });
  const doc = "After an edit, a line is worked out again only if its sight shares a bit with what the edit stirs.";
  output.add({ kind: "const", name: SIGHTS, type: rt.Sights, value, doc });
}
