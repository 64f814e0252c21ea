// What may lie in each list of a hand: in `cards`, in a slot and in a zone.
import { HAND } from "../../tree/expression.js";
import type { Card, Game, Slot, Zone } from "../../tree/game.js";
import { type Code, code, identifier } from "../code.js";
import { pascalCase } from "../names.js";
import type { Aliases } from "./aliases.js";
import type { ListItems } from "./hands.js";
import { cardsIn, handIds, type IdSet, idsAmong, idsOf } from "./ids.js";
import { EntryKeys } from "./keys.js";
import { listOf, type Property, shape, union } from "./syntax.js";

/** The keys that one printing takes. */
interface Form {
  readonly properties: readonly Property[];
  readonly borrowsFromAny: boolean;
}

function typeOfForm({ properties, borrowsFromAny }: Form, id: Code): Code {
  const own = shape([{ name: "id", type: id }, ...properties]);
  return borrowsFromAny ? code`${own} & ${identifier("LooseKeys")}` : own;
}

function nameOfGroup([first = "", ...others]: ReadonlySet<string>, forms: readonly Form[]): string {
  const keys = new Set(forms.flatMap(({ properties }) => properties.map(({ name }) => name)));
  if (keys.size === 0) return "PlainEntry";
  return others.length > 0 ? `EntryWith${pascalCase([...keys].join(" "))}` : `${pascalCase(first)}Entry`;
}

/** Cards that take the same keys share a type, and `id` tells the types apart. A card has a form for each printing. */
function groupsOf(cards: readonly Card[], formOf: (card: Card) => Form): { ids: Set<string>; forms: Form[] }[] {
  const formsById = new Map<string, Map<string, Form>>();
  for (const card of cards) {
    const form = formOf(card);
    const forms = formsById.get(card.id) ?? new Map<string, Form>();
    formsById.set(card.id, forms.set(typeOfForm(form, code`string`).text, form));
  }
  const groups = new Map<string, { ids: Set<string>; forms: Form[] }>();
  for (const [id, forms] of formsById) {
    const signature = [...forms.keys()].join();
    const group = groups.get(signature) ?? { ids: new Set(), forms: [...forms.values()] };
    groups.set(signature, group);
    group.ids.add(id);
  }
  return [...groups.values()];
}

/** With the prefix `Open`, required choices may be left out. */
export function exactItems(game: Game, aliases: Aliases, prefix: "" | "Open"): ListItems {
  const keys = new EntryKeys(game, prefix === "Open");
  const hand = handIds(game);

  function entriesOf(cards: readonly Card[], all: IdSet, inHand: boolean, placeOf = (_: Card): Property[] => []): Code {
    const groups = groupsOf(cards, (card) => ({
      properties: [...placeOf(card), ...keys.of(card, inHand)],
      borrowsFromAny: inHand && keys.borrowsFromAny(card),
    }));
    const bare = groups
      .filter(({ forms }) => forms.some(({ properties }) => properties.every(({ optional }) => optional)))
      .flatMap(({ ids }) => [...ids]);
    const variants = groups.map(({ ids, forms }) => {
      const type = union(forms.map((form) => typeOfForm(form, idsAmong(all, ids))));
      const name = nameOfGroup(ids, forms);
      return name === "PlainEntry" && all !== hand ? type : aliases.declareIfFree(prefix, name, type);
    });
    return union([...(bare.length > 0 ? [idsAmong(all, new Set(bare))] : []), ...variants]);
  }

  function idSet(name: string, cards: readonly Card[], doc: string): IdSet {
    const ids = idsOf(cards);
    return { ids, type: aliases.declareIfFree("", `${name}CardId`, idsAmong(hand, ids), doc) };
  }

  function slotProperty({ name, min, max }: Slot): Property {
    const cards = cardsIn(game, HAND).filter(({ fits }) => fits.includes(name));
    const typeName = `${pascalCase(name)}Slot`;
    const all = idSet(typeName, cards, `A card that may lie in the slot ${name}.`);
    const item = aliases.declareIfFree(prefix, `${typeName}Entry`, entriesOf(cards, all, true));
    return { name, type: listOf(item, min, max), optional: min === 0 };
  }

  function zoneItem({ name, scoring }: Zone): Code {
    const cards = cardsIn(game, name);
    const typeName = `${pascalCase(name)}Zone`;
    const all = idSet(typeName, cards, `A card that may lie in the zone ${name}.`);
    return scoring ? aliases.declareIfFree(prefix, `${typeName}Entry`, entriesOf(cards, all, false)) : all.type;
  }

  const slots = game.slots.map(slotProperty);
  const cell = game.grid ? [{ name: "at", type: identifier("Cell"), optional: game.grid.columns !== undefined }] : [];
  const placeOf = (card: Card): Property[] => [...cell, ...slots.filter(({ name }) => card.slots.includes(name))];
  const loose = new Set(game.slots.flatMap(({ name, loose }) => (loose ? name : [])));
  const unattached = cardsIn(game, HAND).filter(({ fits }) => fits.every((name) => loose.has(name)));
  const doc = "A card in `cards`: its id, or its id with what the player says about it.";
  const entry = aliases.declare(prefix, "Entry", entriesOf(unattached, hand, true, placeOf), prefix ? undefined : doc);
  return { entry, zones: new Map(game.zones.map((zone) => [zone, zoneItem(zone)])) };
}
