// Box names are unique in a game, and card ids in a box.
import { quote, type Path } from "../../diagnostics/index.js";
import type { Context } from "../context.js";

export function checkDuplicates({ file, printings, problems }: Context): void {
  const firsts = new Map<string, Path>();
  const earlier = (key: string, path: Path): { path: Path; message: string }[] | undefined => {
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, path);
    return first && [{ path: first, message: "The first is here." }];
  };
  for (const [index, { name }] of file.boxes.entries()) {
    const path = ["boxes", index, "name"];
    const related = earlier(`box ${name}`, path);
    if (related) problems.report(path, "duplicate-box", `Two boxes are called ${quote(name)}.`, { related });
  }
  for (const card of printings) {
    const path = [...card.path, "id"];
    const related = earlier(`${card.box} ${card.file.id}`, path);
    if (related === undefined) continue;
    const message = `This box already has a card with the id ${quote(card.file.id)}.`;
    const suggestion = "Give it another id. A card that exists several times is listed once.";
    problems.report(path, "duplicate-card", message, { suggestion, related });
  }
}
