// What `modify` and computed options can give a card: fields that no card prints, and texts that no card has.
import type { Path } from "../../diagnostics/index.js";
import type { ModifyValueFile } from "../../schema/index.js";
import { CARD, commonType, itemType, listType, literal, textType } from "../../tree/build.js";
import type { Type } from "../../tree/expression.js";
import { Usage, type Context, type Site } from "../context.js";
import { lowerExpression } from "../expression/index.js";
import { MAX_MODIFY_CHAIN } from "../limits.js";
import { Problems } from "../problems.js";
import { siteOfChoice } from "../rules/choices.js";
import { changesOf, isComputed, siteOfModify } from "../rules/modify.js";
import { fieldName } from "../vocabulary.js";
import { addTexts, BUILTIN_NAMES, hasRoom } from "./fields.js";

interface Gift {
  readonly name: string;
  readonly source: "modify" | "choice";
  /** Whether a field that it creates is a list, given the type of the value. */
  readonly makesList: (type: Type) => boolean;
  readonly value: ModifyValueFile;
  readonly path: Path;
  readonly site: Site;
}

const computedOptions = ({ printings }: Context): Gift[] =>
  printings.flatMap((card) =>
    Object.entries(card.file.choices ?? {}).flatMap(([name, { options: value, count }]): Gift[] => {
      if (value === undefined || Array.isArray(value) || BUILTIN_NAMES.includes(name)) return [];
      const path = [...card.path, "choices", name];
      return [
        { name, source: "choice", makesList: () => count !== undefined, value, path, site: siteOfChoice(card, name) },
      ];
    }),
  );

const changes = ({ printings }: Context): Gift[] =>
  printings.flatMap((card) =>
    (card.file.modify ?? []).flatMap((rule, index) =>
      changesOf(rule, [...card.path, "modify", index])
        .filter(({ operation }) => operation !== "remove")
        .map(({ operation, key, value, path }): Gift => ({
          name: fieldName(key),
          source: "modify",
          makesList: ({ kind }) => kind === "list" || (operation === "add" && kind === "text"),
          value,
          path,
          site: { ...siteOfModify(card, rule), candidate: { name: "card", type: CARD } },
        })),
    ),
  );

export function declareGiven(context: Context): void {
  const written = [...computedOptions(context), ...changes(context)];
  const names = new Set(
    [...context.fields.byName].flatMap(([name, { field }]) => (field?.kind === "builtin" ? [] : [name])),
  );
  const gifts = written.filter(
    ({ name, path }) =>
      context.fields.byName.has(name) ||
      names.has(name) ||
      (hasRoom(names.size, path, context.problems) && names.add(name)),
  );
  // The type of a computed value depends on what other rules give, so types are worked out until nothing grows.
  // Mistakes are ignored here: they are found again, once, when the rules are lowered.
  for (let round = 1; ; round++) {
    const trial = { ...context, problems: new Problems({ suggestions: 0 }), usage: new Usage() };
    const merged = new Map<string, Set<unknown>>();
    const [grown] = gifts.filter((gift) => give(gift, trial, merged, context.problems));
    if (grown === undefined) break;
    if (round > MAX_MODIFY_CHAIN) {
      const message = `More than ${MAX_MODIFY_CHAIN} \`modify\` rules form a chain in which each reads what another gives.`;
      context.problems.report(grown.path, "game-limit", message);
      break;
    }
  }
  for (const { name, source, path } of gifts) {
    const { byName } = context.fields;
    if (!byName.has(name)) byName.set(name, { sources: new Set([source]), texts: new Set(), path });
  }
}

/** Whether the gift added a field or a text. `merged` holds the sets of texts that each field has taken in. */
function give(gift: Gift, context: Context, merged: Map<string, Set<unknown>>, problems: Problems): boolean {
  const { name, source, path } = gift;
  const late = gift.site.phase === "late";
  const { byName } = context.fields;
  const known = byName.get(name);
  if (known) {
    known.sources.add(source);
    known.magnitude = Infinity;
    known.late &&= late;
  }
  if (known && (name === "id" || known.field === undefined || itemType(known.field.type).kind !== "text")) return false;

  const type = typeOf(gift, context, known !== undefined);
  if (type === undefined) return false;
  const item = itemType(type);
  if (item.kind === "card" || item.kind === "seat") return false;
  const texts = known?.texts ?? new Set<string>();
  const before = texts.size;
  const taken = merged.get(name) ?? new Set();
  if (item.kind === "text" && !taken.has(item.values)) {
    merged.set(name, taken.add(item.values));
    if (!isComputed(gift.value)) {
      for (const word of item.values) if (!texts.has(word)) context.fields.givenWords.push({ word, name, path });
    }
    addTexts(texts, item.values, path, context.fields, problems);
  }
  if (known) return texts.size > before;

  const of = item.kind === "text" ? textType(texts) : item;
  const isList = gift.makesList(type);
  if ((isList || source === "choice") && of.kind !== "text" && of.kind !== "integer") return false;
  const field = { name, kind: "custom", type: isList ? listType(of) : of } as const;
  byName.set(name, { field, texts, sources: new Set([source]), path, late });
  return true;
}

function typeOf({ value, path, site }: Gift, context: Context, asText: boolean): Type | undefined {
  if (isComputed(value)) return lowerExpression(value.expr, path, undefined, site, context)?.type;
  const item = commonType([value].flat().map((each) => literal(asText ? String(each) : each).type));
  return item && (Array.isArray(value) ? listType(item) : item);
}
