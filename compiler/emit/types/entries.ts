// What may lie in each list of a hand: in `cards`, in a slot and in a zone.
import type { Card, Game, Slot, Zone } from "../../tree/game.js";
import { grouped } from "../../tree/group.js";
import { type Code, code, identifier } from "../code.js";
import { pascalCase } from "../names.js";
import type { Aliases } from "./aliases.js";
import type { ListItems } from "./hands.js";
import { cardsIn, cardsInSlot, handIds, type IdSet, idsAmong, idsOf, unattachedCards } from "./ids.js";
import { type Form, formsIn } from "./keys.js";
import { listOf, optional, type Property, shape, union } from "./syntax.js";

/** Past this product of the types of entry and their keys, a type does not name the keys that it lacks. */
const MOST_ABSENT_KEYS = 2000;

/** The type checker sees a stray key only in an object that is written in place, so `others` are ruled out by name. */
function typeOfForm({ properties, borrowsFromAny }: Form, id: Code, others: readonly string[] = []): Code {
  const absent = borrowsFromAny ? [] : others.filter((name) => !properties.some((own) => own.name === name));
  const own = shape([
    { name: "id", type: id },
    ...properties,
    ...absent.map((name) => optional({ name, type: code`never` })),
  ]);
  return borrowsFromAny ? code`${own} & ${identifier("LooseKeys")}` : own;
}

const keysOfForms = (forms: readonly Form[]): Set<string> =>
  new Set(forms.flatMap(({ properties }) => properties.map(({ name }) => name)));

function nameOfGroup([first = "", ...others]: ReadonlySet<string>, forms: readonly Form[]): string {
  const keys = keysOfForms(forms);
  if (keys.size === 0) return "PlainEntry";
  return others.length > 0 ? `EntryWith${pascalCase([...keys].join(" "))}` : `${pascalCase(first)}Entry`;
}

/** Cards that take the same keys share a type, and `id` tells the types apart. A card has a form for each printing. */
function groupsOf(
  cards: readonly Card[],
  formOf: (card: Card) => Form,
): { ids: Set<string>; forms: readonly Form[] }[] {
  const kinds = [...grouped(cards.map((card) => [card.id, formOf(card)]))].map(([id, printed]) => {
    const forms = new Map(printed.map((form) => [typeOfForm(form, code`string`).text, form]));
    return [[...forms.keys()].join(), { id, forms: [...forms.values()] }] as const;
  });
  return [...grouped(kinds).values()].map((alike) => ({ ids: idsOf(alike), forms: alike[0].forms }));
}

/** With the prefix `Open`, required choices may be left out. */
export function exactItems(game: Game, aliases: Aliases, prefix: "" | "Open"): ListItems {
  const formOf = formsIn(game, prefix === "Open");
  const hand = handIds(game);

  function entriesOf(cards: readonly Card[], all: IdSet, inHand: boolean, placeOf = (_: Card): Property[] => []): Code {
    const groups = groupsOf(cards, (card) => {
      const form = formOf(card, inHand);
      return { ...form, properties: [...placeOf(card), ...form.properties] };
    });
    const bare = groups
      .filter(({ forms }) => forms.some(({ properties }) => properties.every(({ optional }) => optional)))
      .flatMap(({ ids }) => [...ids]);
    const names = [...keysOfForms(groups.flatMap(({ forms }) => forms))];
    const others = names.length * groups.length > MOST_ABSENT_KEYS ? [] : names;
    const variants = groups.map(({ ids, forms }) => {
      const type = union(forms.map((form) => typeOfForm(form, idsAmong(all, ids), others)));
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
    const cards = cardsInSlot(game, name);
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
  const unattached = unattachedCards(game);
  const doc = "A card in `cards`: its id, or its id with what the player says about it.";
  const entry = aliases.declare(prefix, "Entry", entriesOf(unattached, hand, true, placeOf), prefix ? undefined : doc);
  return { entry, zones: new Map(game.zones.map((zone) => [zone, zoneItem(zone)])) };
}
