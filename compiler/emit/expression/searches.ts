// Groups, sorted lists, paths, subsets and packings: the lists that the runtime helps to make.
import { shapeOf } from "../../analyse/reads.js";
import { isLiteral, itemType } from "../../tree/build.js";
import type { Expression, NodeOf } from "../../tree/expression.js";
import { call, type Code, code, join } from "../code.js";
import { upperCase } from "../names.js";
import { GAME_CARD, typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, signature, type Sink } from "../scope.js";
import { describe } from "./describe.js";
import { block, eachItem, guarded, kept, unlessAbsent } from "./statements.js";

type ByItem = NodeOf<"groups" | "sortBy" | "pack" | "packing">;

/** The test of a node with two variables, as an arrow function. */
function pairTest(scope: Scope, { variable, other }: NodeOf<"linked" | "paths">, test: Expression): Code {
  const [a, b] = [variable, other].map(({ type }) => ({ name: scope.localFor(type), type: typeCode(type) }));
  const value = scope.binding(variable, a!.name, () => scope.binding(other, b!.name, () => scope.value(test)));
  const parameters = signature([value], a!, b!).map(({ name, type }) => code`${name}: ${type}`);
  return code`(${join(parameters, ", ")}): boolean => ${value}`;
}

export function linkedGroups(scope: Scope, node: NodeOf<"linked" | "paths">): Code {
  return scope.call(`find${describe(node)}`, node, (inner) => {
    const [items, shortcut] = [inner.value(node.list), scope.shortcut(node)];
    inner.loops++;
    if (shortcut?.kind !== "neighbours")
      return [
        code`return ${call(rt.linkedGroups, items, pairTest(inner, node, node.body), scope.ranges.mayFail(node.body))};`,
      ];
    const test = isLiteral(shortcut.test, true) ? [] : [pairTest(inner, node, shortcut.test)];
    return [code`return ${call(rt.touchingGroups, items, ...test)};`];
  });
}

export function keyedGroups(scope: Scope, node: ByItem): Code {
  return scope.call(`find${describe(node)}By${describe(node.body) || "Key"}`, node, (inner) => {
    const [groups, keys, type] = [inner.local("groups"), inner.local("keys"), itemType(node.list.type)];
    const loop = eachItem(inner, node, (item) => {
      const key = inner.local("key");
      const add = code`${call(rt.addToGroup, groups, keys, key, kept(item, type))};`;
      return [code`const ${key} = ${inner.value(node.body)};`, ...guarded(unlessAbsent(inner, node.body, key), [add])];
    });
    return [
      code`const ${groups}: Array<Array<${typeCode(type)}>> = [];`,
      code`const ${keys}: ${typeCode(node.body.type)}[] = [];`,
      ...loop,
      code`return ${groups};`,
    ];
  });
}

export function sorted(scope: Scope, node: ByItem): Code {
  return scope.call(`sort${describe(node.list)}By${describe(node.body) || "Value"}`, node, (inner) => {
    const [items, keys, type] = [inner.local("items"), inner.local("keys"), itemType(node.list.type)];
    return [
      code`const ${items}: Array<${typeCode(type)}> = [];`,
      code`const ${keys}: number[] = [];`,
      ...eachItem(inner, node, (item) => [
        code`${items}.push(${kept(item, type)});`,
        code`${keys}.push(${inner.value(node.body)});`,
      ]),
      code`return ${call(rt.sortedBy, items, keys)};`,
    ];
  });
}

/** The highest sum, or the cards that reach it. */
export function packed(scope: Scope, node: ByItem): Code {
  return scope.call(`${node.kind}${describe(node.list)}`, node, (inner) => {
    const [packing, cards] = [inner.local("packing"), inner.local("cards")];
    const result =
      node.kind === "pack"
        ? [code`return ${rt.checked}(${packing}.best());`]
        : [code`const ${cards}: ${GAME_CARD}[] = [];`, code`${packing}.best(${cards});`, code`return ${cards};`];
    return [
      code`const ${packing} = new ${rt.Packing}<${GAME_CARD}>();`,
      ...eachItem(inner, node, (item) => [code`${packing}.add(${item}, ${inner.value(node.body)});`]),
      ...result,
    ];
  });
}

/** `explain` may walk the same paths several times, so there each walk counts for itself. */
function pathCount(scope: Scope, node: Expression): Code {
  const { output } = scope;
  if (scope.setting.isBrief) return code`{ walked: 0 }`;
  const name = `${upperCase(describe(node), "PATHS")}_COUNT`;
  const count = output.once(`count of ${shapeOf(node)}`, () => output.declareConstant(name, code`{ walked: 0 }`));
  scope.pathCounts.add(count);
  return count;
}

export function eachWalked(scope: Scope, node: NodeOf<"linked" | "paths" | "subsets">, sink: Sink): Code[] {
  const [walk, source, shortcut] = [scope.local("walk"), scope.value(node.list), scope.shortcut(node)];
  const paths = code`${rt.Paths}<${typeCode(itemType(node.list.type))}>`;
  let made: Code;
  if (node.kind === "subsets") made = call(rt.Subsets, source, node.min, node.max);
  else if (shortcut?.kind !== "neighbours")
    made = call(paths, source, pathCount(scope, node), pairTest(scope, node, node.body));
  else made = call(paths, source, pathCount(scope, node), pairTest(scope, node, shortcut.test), rt.neighboursAmong);
  return block(code`for (const ${walk} = new ${made}; ${walk}.next(); )`, sink.take(code`${walk}.items`, []));
}
