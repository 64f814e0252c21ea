// Rules that change the fields of matching cards.
import { matchesOnlySelf } from "../analyse/expressions.js";
import { isConstant } from "../analyse/fold.js";
import { once } from "../analyse/once.js";
import type { Expression, Field } from "../tree/expression.js";
import type { Card, Game, ModifyRule } from "../tree/game.js";
import { Code, code, list, object } from "./code.js";
import { mayBeAbsent, valueOf } from "./expression.js";
import { type Body, type OutputFile, typeCode } from "./file.js";
import { cardFunction, predicateOf, prepare } from "./functions.js";
import { guarded } from "./loops.js";
import { pascalCase, upperCase } from "./names.js";
import { arrayOf } from "./reductions.js";

type Change = ModifyRule["changes"][number];

const orders = once(
  (game: Game) => new Map(game.cards.flatMap((card) => card.modify).map((rule, order) => [rule, order])),
);

export function modifyRules(file: OutputFile, card: Card): Code[] {
  return card.modify.map((rule) => {
    const changes = rule.changes.map((change) => {
      const value = prepare(file, change.value);
      const header = { name: `new${pascalCase(change.field.name)}`, returns: heldAs(file, change.field) };
      return object([
        [
          "value",
          cardFunction(file, rule.filter.variable, value, header, (body) => [
            code`return ${newValue(body, change.field, value)};`,
          ]),
        ],
        ["write", writerOf(file, change)],
      ]);
    });
    return object([
      ["order", orders(file.layout.game).get(rule)],
      ["test", predicateOf(file, rule.filter)],
      ["onlySelf", matchesOnlySelf(rule.filter)],
      ["changes", list(changes)],
    ]);
  });
}

const heldAs = (file: OutputFile, field: Field): Code =>
  file.layout.isMask(field) ? code`number` : typeCode(field.type);

function newValue(body: Body, field: Field, value: Expression): Code {
  if (field.type.kind !== "list") return valueOf(body, value);
  if (!body.layout.isTypes(field)) return arrayOf(body, value);
  if (!body.layout.masksTypes) return code`inTypeOrder(${arrayOf(body, value)})`;
  if (value.kind !== "list" || !isConstant(value)) return code`typesToMask(${arrayOf(body, value)})`;
  return body.file.mask(value.items.flatMap((item) => (item.kind === "literal" ? String(item.value) : [])));
}

function changed(file: OutputFile, { operation, field }: Change): Code {
  const { layout } = file;
  const old = layout.read(code`card`, field);
  if (operation === "set") return code`value`;
  if (layout.isMask(field)) return operation === "add" ? code`${old} | value` : code`${old} & ~value`;
  if (field.type.kind !== "list") return code`checked(${old} ${new Code(operation === "add" ? "+" : "-")} value)`;
  if (operation === "remove") return code`${old}.filter((item) => !value.includes(item))`;
  return layout.isTypes(field) ? code`inTypeOrder([...${old}, ...value])` : code`[...${old}, ...value]`;
}

function writerOf(file: OutputFile, change: Change): Code {
  const { field, operation, contested, value, skipsEmpty } = change;
  const isGiven = file.layout.isMask(field) ? code`value !== 0` : code`value.length > 0`;
  const settle =
    contested &&
    file.constant(`${upperCase(field.name, "FIELD")}_CONTEST`, code`contest()`, undefined, `contest of ${field.name}`);
  const statements = [
    ...(settle ? [code`${settle}(card, value);`] : []),
    ...file.layout.write(code`card`, field, changed(file, change)),
  ];
  return file.share({
    name: operation + (pascalCase(field.name) || "Field"),
    parameters: [
      { name: code`card`, type: code`Card` },
      { name: code`value`, type: heldAs(file, field) },
    ],
    returns: code`void`,
    body: guarded(mayBeAbsent(value) ? [code`isText(value)`] : skipsEmpty ? [isGiven] : [], statements),
  });
}
