// Each printed card as one constant, after the functions that it names.
import { mayScoreInZone } from "../analyse/expressions.js";
import type { Provocations } from "../analyse/provocations.js";
import { HAND } from "../tree/expression.js";
import type { Card } from "../tree/game.js";
import { asksOf } from "./asks.js";
import { type Code, code, join, list, object } from "./code.js";
import { blankRules, clearRules, protectsEarly, provocationBit, remnantOf } from "./early.js";
import { fieldsOf } from "./fields.js";
import type { OutputFile } from "./file.js";
import { type LineWriter, stemOf } from "./lines.js";
import { modifyRules } from "./modify.js";
import { upperCase } from "./names.js";

const anyOf = (bits: readonly Code[]): Code | undefined =>
  bits.length > 0 ? join([...new Set(bits)], " | ") : undefined;
const someOf = (items: readonly Code[]): Code | undefined => (items.length > 0 ? list(items) : undefined);

export function cardWriter(file: OutputFile, provocations: Provocations, lines: LineWriter): (card: Card) => Code {
  const { layout } = file;
  const hasFields = layout.properties.size + layout.flags.size > 0;

  return (card) => {
    const { asks, demands } = asksOf(file, card, card.zones.includes(HAND));
    const isGuest = card.zones.includes(HAND) && mayScoreInZone(layout.game, card);
    const name = file.names.take(`${stemOf(card)}Card`);
    const { bonus, penalty, bit } = lines.ofCard(card, name);
    const [clears, blanks] = [provocations.ofClears.get(card), provocations.ofBlanks.get(card)];
    const early = card.protects.filter((rule) => protectsEarly(file, rule));
    const protects = card.protects.filter((rule) => !early.includes(rule));
    const provokedBy = [
      ...(demands ? [code`DEMANDS`] : []),
      ...((bonus ?? penalty) && !bit && card.zones.includes(HAND) ? [code`SCORES_BY_CALL`] : []),
      ...(protects.some((rule) => rule.picks === null) ? [code`PROTECTS`] : []),
      ...(card.blanks.some((rule) => rule.first) ? [code`BLANKS_FIRST`] : []),
      ...(clears && early.length === 0 ? [] : [code`CLEARS_BY_CALL`]),
      ...(blanks && card.whenBlanked.length === 0 ? [] : [code`NEEDS_LINKS`]),
      ...[...(clears ?? []), ...(blanks ?? [])].map((provocation) => provocationBit(file, provocation)),
    ];
    const liesOnlyInHand = card.zones.length === 1 && card.zones[0] === HAND;
    const value = object([
      ["name", card.id],
      ["id", layout.isNamed(card.id) ? file.symbol(card.id) : undefined],
      ["points", card.points || undefined],
      ["types", layout.masksTypes && card.types.length > 0 ? file.mask(card.types) : undefined],
      ["fields", hasFields ? fieldsOf(file, card.values) : undefined],
      ["unique", card.unique || undefined],
      ["copies", card.copies ?? undefined],
      [
        "zones",
        liesOnlyInHand
          ? undefined
          : file.constant(`IN_${upperCase(card.zones.join(" or "), "ZONES")}`, list(card.zones)),
      ],
      ["asks", someOf(asks)],
      ["asksInZone", isGuest && asks.length > 0 ? list(asksOf(file, card, false).asks) : undefined],
      ["modify", someOf(modifyRules(file, card))],
      ["clears", someOf(clearRules(file, [...card.clears, ...early]))],
      ["protects", someOf(clearRules(file, protects))],
      ["blanks", someOf(blankRules(file, card))],
      ["remnant", remnantOf(file, card)],
      ["bonus", bonus],
      ["penalty", penalty],
      [`lines${bit?.word}`, bit?.name],
      ["feeds", anyOf(lines.fedBy(card))],
      ["provokedBy", anyOf(provokedBy)],
    ]);
    return file.add({ kind: "const", name, value: code`defineCard<Fields>(${value})` });
  };
}
