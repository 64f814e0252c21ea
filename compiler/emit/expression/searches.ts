// Groups, sorted lists, paths, subsets and packings: the lists that the runtime helps to make.
import { isLiteral, itemType } from "../../tree/build.js";
import type { Expression, NodeOf } from "../../tree/expression.js";
import { call, type Code, code, join } from "../code.js";
import { GAME_CARD, typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, signature, type Sink } from "../scope.js";
import { bitsOf } from "./branchless.js";
import { block, eachItem, guarded, kept, unlessAbsent } from "./statements.js";

type ByItem = NodeOf<"groups" | "sortBy" | "pack" | "packing">;

/** The test of a node with two variables, as an arrow function. */
function pairTest(scope: Scope, { variable, other }: NodeOf<"linked" | "paths">, test: Expression): Code {
  const [a, b] = [variable, other].map(({ type }) => ({ name: scope.localFor(type), type: typeCode(type) }));
  const value = scope.binding(variable, a!.name, () => scope.binding(other, b!.name, () => scope.value(test)));
  const parameters = signature([value], a!, b!).map(({ name, type }) => code`${name}: ${type}`);
  return code`(${join(parameters, ", ")}): boolean => ${value}`;
}

/** An object of the runtime's that does the work of one place in the code. */
function worker(scope: Scope, kind: Code, node: Expression, item: Code, setting?: boolean): Code {
  const made = code`/* @__PURE__ */ new ${kind}<${item}>(${setting ?? code``})`;
  // Each walk of paths keeps its own count.
  const isPrivate = kind.text === rt.Paths.text && !scope.setting.isBrief;
  return scope.store(
    node,
    kind.text === rt.Areas.text ? "GROUPS" : kind.text.toUpperCase(),
    made,
    undefined,
    isPrivate,
  );
}

export function eachGroup(scope: Scope, node: ByItem | NodeOf<"linked" | "paths">, sink: Sink): Code[] {
  const type = itemType(node.list.type);
  const shortcut = scope.shortcut(node);
  const areaTest = shortcut?.kind === "neighbours" ? shortcut.test : undefined;
  const isInOrder = shortcut?.kind === "neighbours" ? shortcut.isInOrder : undefined;
  const groups = worker(scope, areaTest ? rt.Areas : rt.Groups, node, typeCode(type), isInOrder);
  let filling: Code[];
  let step = code`next()`;
  if ("other" in node) {
    const take = (item: Code, gates: readonly Code[]): Code[] => [
      code`${groups}.add(${kept(item, type)}, ${bitsOf(gates, " & ")});`,
    ];
    filling = scope.each(node.list, { take });
    if (!areaTest)
      filling.push(code`${groups}.link(${pairTest(scope, node, node.body)}, ${scope.ranges.mayFail(node.body)});`);
    else if (!isLiteral(areaTest, true)) {
      const linked = scope.local("linked");
      filling.push(code`const ${linked} = ${pairTest(scope, node, areaTest)};`);
      step = code`next(${linked})`;
    }
  } else {
    filling = eachItem(scope, node, (item) => {
      const key = scope.local("key");
      const add = code`${groups}.addWithKey(${kept(item, type)}, ${key});`;
      return [code`const ${key} = ${scope.value(node.body)};`, ...guarded(unlessAbsent(scope, node.body, key), [add])];
    });
  }
  return [
    code`${groups}.start();`,
    ...filling,
    ...block(code`while (${groups}.${step})`, sink.take(code`${groups}.items`, [])),
  ];
}

export function sorted(scope: Scope, node: ByItem): Code {
  return scope.call(scope.nameFor("sortedBy", [node.body], "sorted"), node, (inner) => {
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
  return scope.call(scope.nameFor(node.kind, [node.list]), node, (inner) => {
    const [packing, cards] = [worker(inner, rt.Packing, node.list, GAME_CARD), inner.local("cards")];
    const result =
      node.kind === "pack"
        ? [code`return ${rt.checked}(${packing}.best());`]
        : [code`const ${cards}: ${GAME_CARD}[] = [];`, code`${packing}.best(${cards});`, code`return ${cards};`];
    return [
      code`${packing}.start();`,
      ...eachItem(inner, node, (item) => [code`${packing}.add(${item}, ${inner.value(node.body)});`]),
      ...result,
    ];
  });
}

export function eachPath(scope: Scope, node: NodeOf<"linked" | "paths">, sink: Sink): Code[] {
  const paths = worker(scope, rt.Paths, node, typeCode(itemType(node.list.type)));
  const shortcut = scope.shortcut(node);
  const tests =
    shortcut?.kind === "neighbours"
      ? [pairTest(scope, node, shortcut.test), code`true`]
      : (shortcut?.kind === "followers" ? [shortcut.test, shortcut.ofPair] : [node.body]).map((test) =>
          pairTest(scope, node, test),
        );
  // `explain` may walk the same paths several times, so there each walk counts for itself.
  if (!scope.setting.isBrief) scope.pathCounts.add(paths);
  return [
    ...(scope.setting.isBrief ? [code`${paths}.walked = 0;`] : []),
    code`${paths}.start(${scope.value(node.list)}, ${join(tests, ", ")});`,
    ...block(code`while (${paths}.next())`, sink.take(code`${paths}.items`, [])),
  ];
}

export function eachSubset(scope: Scope, { list, min, max }: NodeOf<"subsets">, sink: Sink): Code[] {
  const walk = scope.local("walk");
  const head = code`for (const ${walk} = new ${call(rt.Subsets, scope.value(list), min, max)}; ${walk}.next(); )`;
  return block(head, sink.take(code`${walk}.items`, []));
}
