// The boxes and their cards, as one list in file order.
import { quote, type Path } from "../../diagnostics/index.js";
import type { CardFile, GameFile } from "../../schema/index.js";
import type { Context, Printing } from "../context.js";
import { keyAt, type Problems } from "../problems.js";
import { placeCards } from "./zones.js";

export function declarePrintings(file: GameFile, zones: Context["zones"], problems: Problems): Printing[] {
  const listed = file.boxes.flatMap(({ cards }, box) =>
    cards.map((card, place) => ({ box, file: card, path: ["boxes", box, "cards", place] })),
  );
  const zonesOf = placeCards(file, zones, problems);
  return listed.map((card, index) => ({
    ...card,
    index,
    types: typesOf(card.file, card.path, problems),
    unique: isUnique(card.file, card.path, problems),
    zones: zonesOf(card.file, card.path),
  }));
}

function typesOf({ id, type, types }: CardFile, path: Path, problems: Problems): string[] {
  const all = new Set([...(types ?? []), ...(type === undefined ? [] : [type])]);
  if (type !== undefined && types !== undefined && all.size > 1) {
    const message = `${quote(id)} has both \`type\` and \`types\`.`;
    const suggestion = "List all its types under `types`. A mod removes the game's key by giving it as `null`.";
    const related = [{ path: [...path, "types"], onKey: true, message: "`types` is here." }];
    problems.report(keyAt([...path, "type"]), "conflicting-keys", message, { suggestion, related });
  }
  return [...all];
}

function isUnique({ unique, metadata }: CardFile, cardPath: Path, problems: Problems): boolean {
  const inner = metadata?.["unique"] ?? undefined;
  if (inner === undefined) return unique ?? false;
  const path = [...cardPath, "metadata", "unique"];
  const flag = inner === true || inner === "true";
  if (unique === undefined && !flag && inner !== false && inner !== "false") {
    problems.report(path, "wrong-kind", "`unique` must be true or false.");
  } else {
    const message = `\`unique\` is inside \`metadata\`. ${unique === undefined ? "It counts as the card's own." : "The card's own wins."}`;
    problems.report(keyAt(path), "metadata-unique", message, {
      suggestion: unique === undefined ? "Move it beside `id`." : "Remove it.",
      group: String(unique === undefined),
    });
  }
  return unique ?? flag;
}
