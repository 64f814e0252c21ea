// Cards declare types and fields just by printing them, so "Ship" beside "ship" is a second type that rules miss.
import { quote, type Path } from "../../diagnostics/index.js";
import type { Context } from "../context.js";
import type { Place } from "../problems.js";

interface Use extends Place {
  readonly name: string;
}

export function warnOfNearNames(context: Context): void {
  const types: Use[] = [];
  const keys: Use[] = [];
  for (const { file: card, path } of context.printings) {
    const at = (...rest: Path): Path => [...path, ...rest];
    if (card.type !== undefined) types.push({ name: card.type, path: at("type") });
    for (const [index, name] of (card.types ?? []).entries()) types.push({ name, path: at("types", index) });
    for (const name of Object.keys(card.metadata ?? {})) keys.push({ name, path: at("metadata", name), onKey: true });
  }
  warnOfVariants("type", types, context);
  warnOfVariants("field", keys, context);
}

/** The spelling that most cards use is taken for the one that was meant. */
function warnOfVariants(noun: string, uses: readonly Use[], { problems }: Context): void {
  const plain = (name: string): string => name.trim().toLowerCase();
  const counts = new Map<string, number>();
  for (const { name } of uses) counts.set(name, (counts.get(name) ?? 0) + 1);
  const usual = new Map<string, { name: string; count: number }>();
  for (const [name, count] of counts) {
    if (count > (usual.get(plain(name))?.count ?? 0)) usual.set(plain(name), { name, count });
  }
  for (const { name, ...place } of uses) {
    const meant = usual.get(plain(name))?.name ?? name;
    if (meant === name) continue;
    problems.add({
      ...place,
      code: "near-name",
      message: `The ${noun} ${quote(name)} is not the ${noun} ${quote(meant)}, so a rule about one misses the other.`,
      suggestion: `Write ${quote(meant)} on every card.`,
      group: `${noun} ${name}`,
    });
  }
}
