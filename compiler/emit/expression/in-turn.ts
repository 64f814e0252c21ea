// The statements of `reduce`, `find`, `indexOf`, `matching` and the ends of a sorted list, which take the items in turn
// and keep no list of them.
import type { NodeOf } from "../../tree/expression.js";
import { type Code, code } from "../code.js";
import { absentOf } from "../constants.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { type Scope, type Sink, uses } from "../scope.js";
import { worker } from "./searches.js";
import { block, guarded, keepEach, returnIf, withItem } from "./statements.js";

type Loop = NodeOf<"accumulate" | "findIndex" | "mostMatched" | "sortBy">;

function forEachItem(scope: Scope, { list, variable }: Loop, write: () => Code[]): Code[] {
  const take: Sink["take"] = (item, tests) => guarded(tests, withItem(scope, variable, item, write));
  return scope.each(list, { take, variable, heavy: true });
}

export function accumulation(scope: Scope, node: NodeOf<"accumulate">): Code[] {
  const sum = scope.localFor(node.other);
  const loop = forEachItem(scope, node, () =>
    scope.binding(node.other, sum, () => [code`${sum} = ${scope.value(node.body)};`]),
  );
  return [code`let ${sum}: number = ${scope.value(node.start)};`, ...loop, code`return ${sum};`];
}

/** A list that may refuse the hand is walked to its end, so that the order of the items cannot hide a refusal. */
export function firstIndex(scope: Scope, node: NodeOf<"findIndex">): Code[] {
  const { index, found } = scope.locals("index", "found");
  const goesOn = scope.facts(node).mayFail;
  const loop = forEachItem(scope, node, () => [
    ...(goesOn
      ? block(code`if (${scope.test(node.body)} && ${found} < 0)`, [code`${found} = ${index};`])
      : block(code`if (${scope.test(node.body)})`, [code`return ${index};`])),
    code`${index}++;`,
  ]);
  if (loop.length === 0) return [code`return -1;`];
  return goesOn
    ? [code`let ${index} = 0, ${found} = -1;`, ...loop, code`return ${found};`]
    : [code`let ${index} = 0;`, ...loop, code`return -1;`];
}

/** Of items with the same key, sorting leaves the earliest first and the latest last. */
function endOfSorted(scope: Scope, node: NodeOf<"sortBy">, isLast: boolean): Code[] {
  const [found, key, best] = [scope.local("found"), scope.local("key"), scope.local(isLast ? "most" : "least")];
  const { type } = node.variable;
  const loop = forEachItem(scope, node, () => [
    code`const ${key}: number = ${scope.value(node.body)};`,
    ...block(code`if (${key} ${isLast ? code`>=` : code`<`} ${best})`, [
      code`${best} = ${key};`,
      code`${found} = ${scope.variable(node.variable)}${type.kind === "list" ? code`.slice()` : code``};`,
    ]),
  ]);
  const start = code`let ${found}: ${typeCode(type)} = ${absentOf(scope.output, type)};`;
  const beyond = uses(loop, best) ? [code`let ${best} = ${isLast ? code`-Infinity` : code`Infinity`};`] : [];
  return [start, ...beyond, ...loop, code`return ${found};`];
}

export function firstItem(scope: Scope, { list, type }: NodeOf<"firstItem">): Code[] {
  const sorted = list.kind === "reverse" ? list.list : list;
  if (sorted.kind === "sortBy") return endOfSorted(scope, sorted, sorted !== list);
  const take: Sink["take"] = (item, tests) => returnIf(scope, list, tests, item);
  return [
    ...keepEach(scope, list, (sink) => scope.each(list, sink), { take }),
    code`return ${absentOf(scope.output, type)};`,
  ];
}

export function mostMatched(scope: Scope, node: NodeOf<"mostMatched">): Code[] {
  const { body } = node;
  const matching = worker(scope, body.type.kind === "list" ? rt.Matching : rt.MaskMatching, node);
  const offer: Sink["take"] = (value, tests) => guarded(tests, [code`${matching}.offer(${value});`]);
  const loop = forEachItem(scope, node, () =>
    body.type.kind === "list"
      ? [...scope.each(body, { take: offer, readsOnce: true }), code`${matching}.add();`]
      : [code`${matching}.add(${scope.value(body)});`],
  );
  return [code`${matching}.start();`, ...loop, code`return ${matching}.size;`];
}
