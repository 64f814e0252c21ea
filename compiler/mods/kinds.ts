// The kinds of a rule add up, so a change that brings a new kind must say whether the old ones stay.
import { MAX_FINDINGS, type Finding, type PathSite, type Remedy } from "../diagnostics/finding.js";
import { quote, type Path } from "../diagnostics/index.js";
import type { Json, JsonObject } from "../parse/value.js";
import { kindsOf } from "../schema/kinds.js";
import { childShape, type Shape } from "../schema/validator.js";
import * as validators from "../schema/validators.gen.js";
import type { Layer, Mod } from "./layer.js";

export const kindsAt = (path: Path): readonly string[] =>
  kindsOf(path.reduce<Shape | undefined>(childShape, validators.game.shape));

/** A change that has not said what becomes of the kinds `open`. */
interface Doubt {
  readonly mod: Mod;
  readonly added: string;
  readonly site: PathSite;
  /** Where it would say so. */
  readonly answer: PathSite;
  open: string[];
}

const isGiven = (value: Json | undefined): boolean => (value ?? null) !== null;

export function kindJudge(findings: Finding[]) {
  /** They wait for the end, since an object after a spreadsheet's row may answer for it. */
  const waiting = new Map<JsonObject, Doubt[]>();

  /** Call it before `changes` is merged into `target`. It takes `others` out of `changes`, and gives the keys to remove. */
  function judge(target: JsonObject, changes: JsonObject, layer: Layer, path: Path): string[] {
    const kinds = kindsAt(path);
    if (kinds.length === 0) return [];
    const given = kinds.filter((kind) => isGiven(changes[kind]));
    const open = kinds.filter((kind) => isGiven(target[kind]) && !(kind in changes));
    const { others = null } = changes;
    delete changes.others;
    const answer = layer.site([...path, "others"]);
    const refuse = (message: string) => findings.push({ code: "mod-invalid", site: answer, message });
    if (others !== null && others !== "keep" && others !== "replace") refuse('"others" must be "keep" or "replace".');
    else if (others !== null && given.length === 0)
      refuse(`"others" goes beside a new rule: one of ${kinds.map(quote).join(", ")}.`);

    const doubts = waiting.get(target) ?? [];
    for (const doubt of doubts) {
      if (doubt.mod === layer.mod) doubt.open = others === null ? doubt.open.filter((kind) => !(kind in changes)) : [];
    }
    const added = given.find((kind) => !isGiven(target[kind]));
    if (others === null && added !== undefined && open.length > 0) {
      const site = layer.site([...path, added]);
      waiting.set(target, [...doubts, { mod: layer.mod, added, site, answer, open }]);
    }
    if (others !== "replace") return [];
    // A `translation` describes the `expr`.
    return open.includes("expr") && !("translation" in changes) ? [...open, "translation"] : open;
  }

  /** Reports the doubts that are left. */
  function finish(): void {
    const left = [...waiting.values()].flat().filter(({ open }) => open.length > 0);
    findings.push(...left.slice(0, MAX_FINDINGS + 1).map(findingOfDoubt));
  }
  return { judge, finish };
}

function findingOfDoubt({ added, site, answer, open }: Doubt): Finding {
  const old = open.map(quote).join(" and ");
  const written = (value: string) => (site.cell ? `\`${value} others:\`` : `\`"others": "${value}"\``);
  const remedy = (value: string, title: string): Remedy => ({
    title,
    keepsScores: value === "keep",
    ...(site.cell ? { prefix: `${value} others: ` } : { key: answer, value }),
  });
  return {
    code: "ambiguous-merge",
    site: { ...site, onKey: !site.cell },
    message: `It is unclear whether this ${quote(added)} adds to the ${old} already there, or replaces it.`,
    suggestion:
      `${site.cell ? "Start the cell with" : "Beside it, write"} ${written("replace")} to drop the old rule, ` +
      `or ${written("keep")} for both.`,
    fixes: [remedy("keep", `Keep ${old} beside ${quote(added)}.`), remedy("replace", `Replace ${old}.`)],
  };
}
