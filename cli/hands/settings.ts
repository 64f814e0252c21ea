// `--box` and `--set`: what they say, and how that fills in a hand.
import { quote } from "../../compiler/diagnostics/text.js";
import { spelledBoolean, spelledNumber } from "../../compiler/parse/value.js";
import { InputError } from "../../disk/index.js";
import type { AnyEntry, InputOptions } from "../../runtime/api.js";
import type { CardInfo, Display } from "../../runtime/display.js";
import { withValues } from "../../search/entries.js";
import { UsageError } from "../errors.js";
import { isRecord, isRounds, listOf, type Given } from "./given.js";
import { resolveBox, resolveCard, resolveKey } from "./names.js";

export interface SettingFlags {
  readonly box?: string[];
  readonly set?: string[];
  readonly lang?: string;
}

export interface Settings {
  readonly boxes: string[] | undefined;
  /** Zones, inputs and counts by name. */
  readonly values: Readonly<Record<string, unknown>>;
}

/** `inputs` are all those of this name: a text's options may differ by card. */
function inputValue(module: Display, name: string, inputs: readonly InputOptions[], text: string): unknown {
  const options = inputs.flatMap((input) => (input.type === "text" ? input.options : []));
  if (options.length > 0) return resolveKey(module, `${quote(name)} called`, [...new Set(options)], text);
  const value = spelledNumber(text) ?? spelledBoolean(text);
  if (value === undefined)
    throw new InputError(`--set ${name} takes a whole number, true or false, not ${quote(text)}.`);
  return value;
}

export async function settingsOf(module: Display, { box, set = [], lang }: SettingFlags): Promise<Settings> {
  const { game } = module;
  const boxes = box?.map((name) => resolveBox(module, name));
  const cards = set.length > 0 ? game.boxes.flatMap((name) => module.cardsInPlay([name])) : [];
  const inputs = [...game.inputs, ...cards.flatMap((card) => card.inputs)];
  const names = new Set([...game.zones, ...inputs, ...cards.flatMap((card) => card.counts)].map(({ name }) => name));

  const values = new Map<string, unknown>();
  for (const setting of set) {
    const [, typed, text = ""] = /^([^=]+)=(.*)$/s.exec(setting)?.map((part) => part.trim()) ?? [];
    if (typed === undefined) throw new UsageError(`--set takes NAME=VALUE, not ${quote(setting)}.`);
    const name = resolveKey(module, "zone, input or count", [...names], typed);
    if (values.has(name))
      throw new UsageError(`--set gives ${quote(name)} twice. Separate a zone's cards with commas.`);
    if (!game.zones.some((zone) => zone.name === name)) {
      values.set(
        name,
        inputValue(
          module,
          name,
          inputs.filter((input) => input.name === name),
          text,
        ),
      );
    } else if (text.startsWith("[")) {
      values.set(name, (await import("./file.js")).parseHand({ path: `--set ${name}`, text }));
    } else {
      const words = text.split(",").flatMap((word) => word.trim() || []);
      values.set(
        name,
        words.map((word) => resolveCard(module, word, { boxes, language: lang })),
      );
    }
  }
  return { boxes, values: Object.fromEntries(values) };
}

/** Gives a function that adds the settings to whatever does not give its own. What is malformed is left as it is. */
export function fillerOf(module: Display, { boxes, values }: Settings): (given: Given) => Given {
  const { game } = module;
  if (!boxes && Object.keys(values).length === 0) return (given) => given;
  const declared = [...game.zones, ...game.inputs];
  const isShared = (key: (typeof declared)[number]) => ("per" in key ? key.per !== "seat" : key.shared);
  const valuesFor = (keys: typeof declared) =>
    Object.fromEntries(keys.flatMap(({ name }) => (Object.hasOwn(values, name) ? [[name, values[name]]] : [])));
  const [ofTable, ofSeat] = [valuesFor(declared.filter(isShared)), valuesFor(declared.filter((key) => !isShared(key)))];
  const isForCards = ({ inputs, counts }: CardInfo) =>
    [...inputs, ...counts].some(({ name }) => Object.hasOwn(values, name));
  const cardsTakeAny = game.boxes.some((box) => module.cardsInPlay([box]).some(isForCards));
  const lists = ["cards", ...[...game.slots, ...game.zones.filter(({ scoring }) => scoring)].map(({ name }) => name)];
  const decks = new Map<string, Map<unknown, CardInfo>>();

  /** `holder` is a table, a hand or an entry. */
  function withCardValues<Holder>(holder: Holder, named: unknown): Holder {
    if (!cardsTakeAny || !isRecord(holder)) return holder;
    const inPlay =
      named === undefined ? game.boxes.slice(0, 1) : game.boxes.filter((box) => listOf(named).includes(box));
    const deck = decks.get(String(inPlay)) ?? new Map(module.cardsInPlay(inPlay).map((card) => [card.id, card]));
    decks.set(String(inPlay), deck);
    const fill = (entry: unknown) => {
      const card = deck.get(isRecord(entry) ? entry.id : entry);
      return card ? withValues(withCardValues(entry as string | AnyEntry, named), card, values) : entry;
    };
    const filled = lists.flatMap((key) =>
      Array.isArray(holder[key]) ? [[key, listOf(holder[key]).map(fill)] as const] : [],
    );
    return { ...holder, ...Object.fromEntries(filled) };
  }

  function fillHand(hand: unknown, keys: object, named?: unknown): unknown {
    if (!Array.isArray(hand) && !isRecord(hand)) return hand;
    const whole: Record<string, unknown> = { ...keys, ...(isRecord(hand) ? hand : { cards: hand }) };
    return withCardValues(whole, whole.boxes ?? named);
  }

  function fillTable(table: unknown, first = table, shared = ofTable): unknown {
    if (!isRecord(table) || !Array.isArray(table.seats)) return table;
    const named = (isRecord(first) ? first.boxes : undefined) ?? boxes;
    const fillsSeats = cardsTakeAny || Object.keys(ofSeat).length > 0;
    const seats = listOf(table.seats).map((seat) => (fillsSeats ? fillHand(seat, ofSeat, named) : seat));
    return withCardValues({ ...(boxes && table === first && { boxes }), ...shared, ...table, seats }, named);
  }

  const ofHand = { ...(boxes && { boxes }), ...ofTable, ...ofSeat };
  return (given) => {
    if (!isRounds(game, given))
      return (isRecord(given) && "seats" in given ? fillTable(given) : fillHand(given, ofHand)) as Given;
    const { rounds } = given;
    if (!Array.isArray(rounds)) return given;
    const isHeld = (name: string): boolean =>
      game.inputs.some((input) => input.name === name && input.per === "game") &&
      listOf(rounds).some((table) => isRecord(table) && table[name] !== undefined);
    const shared = Object.fromEntries(Object.entries(ofTable).filter(([name]) => !isHeld(name)));
    return { ...given, rounds: listOf(rounds).map((table) => fillTable(table, rounds[0], shared)) } as Given;
  };
}
