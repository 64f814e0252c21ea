// Groups, sorted lists, paths, subsets and packings: the lists that the runtime helps to make.
import { isLiteral, itemType } from "../../tree/build.js";
import type { Expression, NodeOf, Variable } from "../../tree/expression.js";
import { call, type Code, code, join } from "../code.js";
import { GAME_CARD, typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, signature, type Sink } from "../scope.js";
import { bitOf, block, guarded, keepEach, keepItems, unlessAbsent, withItem } from "./statements.js";

/** A test as an arrow function of these variables. */
export function arrowOf(scope: Scope, variables: readonly Variable[], test: Expression): Code {
  const members = variables.map((variable) => ({ name: scope.localFor(variable), type: typeCode(variable.type) }));
  const write = variables.reduce(
    (inner, variable, i) => () => scope.binding(variable, members[i]!.name, inner),
    () => scope.value(test),
  );
  const value = write();
  const parameters = signature([value], ...members).map(({ name, type }) => code`${name}: ${type}`);
  return code`(${join(parameters, ", ")}): boolean => ${value}`;
}

/** An object of the runtime's that does the work of one place in the code. */
function worker(scope: Scope, kind: Code, node: Expression, item: Code, setting?: boolean): Code {
  const made = code`/* @__PURE__ */ new ${kind}<${item}>(${setting ?? code``})`;
  // Each walk of paths keeps its own count.
  const isPrivate = kind.text === rt.Paths.text && !scope.setting.isBrief;
  return scope.store(node, kind.text.toUpperCase(), made, undefined, isPrivate);
}

export function eachGroup(scope: Scope, node: NodeOf<"groups" | "linked" | "areas">, sink: Sink): Code[] {
  const type = typeCode(itemType(node.list.type));
  const groups =
    node.kind === "areas" ? worker(scope, rt.Areas, node, type, node.isInOrder) : worker(scope, rt.Groups, node, type);
  const each = (filling: readonly Code[], step = code`next()`): Code[] => [
    code`${groups}.start();`,
    ...filling,
    ...block(code`while (${groups}.${step})`, sink.take(code`${groups}.items`, [])),
  ];
  if (node.kind === "groups")
    return each(
      keepItems(scope, node, (item) => {
        const key = scope.local("key");
        const add = code`${groups}.addWithKey(${item}, ${key});`;
        return [
          code`const ${key} = ${scope.value(node.body)};`,
          ...guarded(unlessAbsent(scope, node.body, key), [add]),
        ];
      }),
    );
  const take = (item: Code, tests: readonly Code[]): Code[] => [code`${groups}.add(${item}, ${bitOf(tests)});`];
  const filling = keepEach(scope, node.list, (adding) => scope.each(node.list, adding), { take });
  if (node.kind === "areas" && isLiteral(node.body, true)) return each(filling);
  const test = arrowOf(scope, [node.variable, node.other], node.body);
  if (node.kind === "linked")
    return each([...filling, code`${groups}.link(${test}, ${scope.facts(node.body).mayFail});`]);
  const linked = scope.local("linked");
  return each([...filling, code`const ${linked} = ${test};`], code`next(${linked})`);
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

/** The highest sum, or the cards that reach it. */
export function packed(scope: Scope, { kind, list, variable, body }: NodeOf<"pack" | "packing">): Code[] {
  const [packing, cards] = [worker(scope, rt.Packing, list, GAME_CARD), scope.local("cards")];
  const add = (item: Code): Code[] => [code`${packing}.add(${item}, ${scope.value(body)});`];
  return [
    code`${packing}.start();`,
    ...scope.each(list, { take: (item, tests) => guarded(tests, withItem(scope, variable, item, add)), heavy: true }),
    ...(kind === "pack"
      ? [code`return ${rt.checked}(${packing}.best());`]
      : [code`const ${cards}: ${GAME_CARD}[] = [];`, code`${packing}.best(${cards});`, code`return ${cards};`]),
  ];
}

export function eachPath(scope: Scope, node: NodeOf<"paths" | "trails" | "chains">, sink: Sink): Code[] {
  const paths = worker(scope, rt.Paths, node, typeCode(itemType(node.list.type)));
  const testOf = (test: Expression): Code => arrowOf(scope, [node.variable, node.other], test);
  const tests = [
    testOf(node.body),
    ...(node.kind === "chains" ? [testOf(node.ofPair)] : node.kind === "trails" ? [true] : []),
  ];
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
