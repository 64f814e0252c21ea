// Groups, sorted lists and packings: the lists that the runtime helps to make.
import { runsLoop } from "../../facts/reads.js";
import { isLiteral, itemType } from "../../tree/build.js";
import type { Expression, NodeOf, Variable } from "../../tree/expression.js";
import { call, type Code, code, join, pure } from "../code.js";
import { upperCase } from "../names.js";
import { GAME_CARD, NO_CARD, typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, signature, type Sink } from "../scope.js";
import { eachOnCells } from "./cells.js";
import { bitOf, block, guarded, keepEach, keepItems, unlessAbsent, withItem } from "./statements.js";

/** A test or a key as an arrow function of these variables. */
export function arrowOf(scope: Scope, variables: readonly Variable[], test: Expression): Code {
  const members = variables.map((variable) => ({ name: scope.localFor(variable), type: typeCode(variable.type) }));
  const names = new Map(variables.map((variable, i) => [variable, members[i]!.name]));
  const value = scope.bindingAll(names, () => scope.value(test));
  const parameters = signature([value], ...members).map(({ name, type }) => code`${name}: ${type}`);
  return code`(${join(parameters, ", ")}): ${typeCode(test.type)} => ${value}`;
}

/** An object of the runtime's that does the work of one place in the code. */
export function worker(scope: Scope, kind: Code, node: Expression, item?: Code, setting?: boolean): Code {
  const made = pure(code`new ${kind}${item ? code`<${item}>` : code``}(${setting ?? code``})`);
  // Each walk of paths keeps its own count.
  const isPrivate = kind.text === rt.Paths.text && !scope.setting.isBrief;
  return scope.store(node, upperCase(kind.text, "WORK"), made, undefined, isPrivate);
}

export function eachGroup(scope: Scope, node: NodeOf<"groups" | "linked">, sink: Sink): Code[] {
  const groups = worker(scope, rt.Groups, node, typeCode(itemType(node.list.type)));
  return [
    code`${groups}.start();`,
    ...(node.kind === "groups" ? addingByKey(scope, node, groups) : addingByLinks(scope, node, groups)),
    ...block(code`while (${groups}.next())`, sink.take(code`${groups}.items`, [])),
  ];
}

const addingByKey = (scope: Scope, node: NodeOf<"groups">, groups: Code): Code[] =>
  keepItems(scope, node, (item) => {
    const key = scope.local("key");
    const add = code`${groups}.addWithKey(${item}, ${key});`;
    return [code`const ${key} = ${scope.value(node.body)};`, ...guarded(unlessAbsent(scope, node.body, key), [add])];
  });

function addingByLinks(scope: Scope, node: NodeOf<"linked">, groups: Code): Code[] {
  const { list, variable, other, body, offsets } = node;
  const take = (item: Code, tests: readonly Code[]): Code[] => [code`${groups}.add(${item}, ${bitOf(tests)});`];
  const filling = keepEach(scope, list, (adding) => scope.each(list, adding), { take });
  const linked = scope.local("linked");
  const type = typeCode(variable.type);
  const test = code`const ${linked}: (a: ${type}, b: ${type}) => boolean = ${arrowOf(scope, [variable, other], body)};`;
  if (!offsets) return [...filling, test, ...linking(scope, body, groups, linked)];
  const [cells, { i, card }] = [worker(scope, rt.Cells, node), scope.locals("i", "card")];
  const joining = eachOnCells(scope, cells, [code`${card}.real.x`, code`${card}.real.y`], offsets, (at) => [
    code`if (${linked}(${card}, ${groups}.all[${at}]!)) ${groups}.join(${i}, ${at});`,
  ]);
  return [
    ...filling,
    test,
    code`${cells}.fill(${groups}.all, ${groups}.size);`,
    ...block(code`for (let ${i} = 0; ${i} < ${groups}.size; ${i}++)`, [
      code`const ${card} = ${groups}.all[${i}]!;`,
      ...joining,
    ]),
  ];
}

/** The statements that hand these cards to a finder of areas. */
export function openAreas(scope: Scope, areas: Code, cards: Expression): Code[] {
  const { positions, size, card } = scope.locals("positions", "size", "card");
  const take = (item: Code, tests: readonly Code[]): Code[] => [
    code`${positions}[${size}] = (${card} = ${item}).position;`,
    code`${size} += ${bitOf(tests)};`,
  ];
  return [
    code`const ${positions} = ${areas}.start();`,
    code`let ${size} = 0, ${card} = ${NO_CARD};`,
    ...scope.each(cards, { take }),
    code`${areas}.take(${size}, ${card}.hand);`,
  ];
}

export function eachArea(scope: Scope, node: NodeOf<"areas">, sink: Sink): Code[] {
  const areas = worker(scope, rt.Areas, node, GAME_CARD, node.isInOrder);
  const linked = scope.local("linked");
  const hasTest = !isLiteral(node.body, true);
  return [
    ...openAreas(scope, areas, node.list),
    ...(hasTest ? [code`const ${linked} = ${arrowOf(scope, [node.variable, node.other], node.body)};`] : []),
    ...block(code`while (${areas}.next(${hasTest ? linked : code``}))`, sink.take(code`${areas}.items`, [])),
  ];
}

/** A test that may fail is asked of every pair both ways round, so that the order of the items cannot hide a refusal. */
function linking(scope: Scope, test: Expression, groups: Code, linked: Code): Code[] {
  const { i, at } = scope.locals("i", "at");
  const [a, b] = [at, i].map((index) => code`${groups}.all[${index}]!`) as [Code, Code];
  const [forward, backward] = [call(linked, a, b), call(linked, b, a)];
  const isSpared = !scope.facts(test).mayFail && runsLoop(test);
  const joins = isSpared
    ? code`${groups}.areApart(${at}, ${i}) && (${forward} || ${backward})`
    : code`+${forward} | +${backward}`;
  const pairs = block(code`for (let ${at} = 0; ${at} < ${i}; ${at}++)`, [
    code`if (${joins}) ${groups}.join(${at}, ${i});`,
  ]);
  return block(code`for (let ${i} = 1; ${i} < ${groups}.size; ${i}++)`, pairs);
}

export function sorted(scope: Scope, node: NodeOf<"sortBy">): Code[] {
  const [items, keys] = [scope.local("items"), scope.local("keys")];
  return [
    code`const ${items}: Array<${typeCode(itemType(node.type))}> = [];`,
    code`const ${keys}: number[] = [];`,
    ...keepItems(scope, node, (item) => [
      code`${items}.push(${item});`,
      code`${keys}.push(${scope.value(node.body)});`,
    ]),
    code`return ${call(rt.sortedBy, items, keys)};`,
  ];
}

/** The highest sum, or the lists that reach it. */
export function packed(scope: Scope, { kind, list, variable, body }: NodeOf<"pack" | "packing">): Code[] {
  const packing = worker(scope, rt.Packing, list, GAME_CARD);
  const add = (item: Code): Code[] => [code`${packing}.add(${item}, ${scope.value(body)});`];
  return [
    code`${packing}.start();`,
    ...scope.each(list, { take: (item, tests) => guarded(tests, withItem(scope, variable, item, add)), heavy: true }),
    ...(kind === "pack"
      ? [code`return ${rt.checked}(${packing}.best());`]
      : [code`return ${call(rt.packedLists, packing)};`]),
  ];
}
