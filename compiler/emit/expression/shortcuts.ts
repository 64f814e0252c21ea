// Values that are read from tallies, looked up or remembered, as the analysis planned.
import type { Closed, Counts } from "../../analyse/closed.js";
import type { Shortcut } from "../../analyse/shortcuts.js";
import { isLiteral } from "../../tree/build.js";
import type { Expression } from "../../tree/expression.js";
import { call, type Code, code, identifier, join } from "../code.js";
import { pascalCase } from "../names.js";
import { typeCode } from "../output.js";
import { rt } from "../runtime.js";
import { mayBeAbsentVariables, type Scope, SEAT, signature } from "../scope.js";
import { laneReader } from "../tallies.js";
import { describe } from "./describe.js";
import { testOf } from "./loops.js";
import { block, eachItem, guarded, unlessAbsent } from "./statements.js";

const KEY = { name: identifier("key"), type: code`number` };

function arrow(parameters: readonly { name: Code; type: Code }[], returns: Code, body: readonly Code[]): Code {
  const list = signature(body, ...parameters).map(({ name, type }) => code`${name}: ${type}`);
  return join(block(code`(${join(list, ", ")}): ${returns} =>`, body), "\n");
}

function rememberer(scope: Scope, { value, key }: Closed): Code {
  const inner = scope.inner({ isBrief: false, branchless: true });
  const name = key ? inner.local("key") : KEY.name;
  if (key) mayBeAbsentVariables.add(key.variable);
  const result = key ? inner.binding(key.variable, name, () => inner.value(value)) : inner.value(value);
  const work = arrow(key ? [KEY, SEAT] : [SEAT], typeCode(value.type), inner.whole([code`return ${result};`]));
  const made = key ? call(rt.oncePerKey, key.low, key.high, work) : call(rt.oncePerSeat, work);
  const title = inner.titleOf(value, scope.nameFor("", [value]));
  return scope.output.declareConstant(
    `known${pascalCase(title.name)}`,
    code`/* @__PURE__ */ ${made}`,
    undefined,
    title.doc,
  );
}

function counter(scope: Scope, counts: Counts): Code {
  const inner = scope.inner({ isBrief: false, branchless: true });
  const { low, high, test, keys, value } = counts;
  const table = { name: inner.local("counts"), type: code`Int32Array` };
  const add = (key: Code, gates: readonly Code[]): Code[] =>
    guarded(gates, [code`${table.name}[${low === 0 ? key : code`${key} - ${low}`}]! += ${inner.value(value)};`]);
  const loop = eachItem(inner, counts, () => {
    const key = inner.local("key");
    const adding =
      keys.type.kind === "list"
        ? inner.each(keys, { take: add })
        : [code`const ${key} = ${inner.value(keys)};`, ...add(key, unlessAbsent(inner, keys, key))];
    return guarded(isLiteral(test, true) ? [] : [testOf(inner, test)], adding);
  });
  const made = call(rt.countsByKey, low, high, arrow([table, SEAT], code`void`, loop));
  const verb = isLiteral(value, 1) ? "count" : "sum";
  const title =
    scope.nameFor(verb, [value, test, counts.list]) + `By${describe(scope.output.analysis.game, keys) || "Key"}`;
  return scope.output.declareConstant(title, code`/* @__PURE__ */ ${made}`);
}

/** Undefined for the shortcuts that belong to loops. */
export function shortcutValue(scope: Scope, node: Expression, shortcut: Shortcut): Code | undefined {
  const { output } = scope;
  const isAny = node.kind === "reduce" && node.operator === "any";
  if (shortcut.kind === "tally") {
    const counts = shortcut.lanes.map(({ term, lane }) => laneReader(output, term, lane, scope.value(term.seat)));
    if (!shortcut.lanes[0]!.lane.word.isSum) return counts[0];
    return isAny ? code`(${join(counts, " + ")} > 0)` : counts.length > 1 ? code`(${join(counts, " + ")})` : counts[0];
  }
  if (shortcut.kind !== "lookup" && shortcut.kind !== "remembered") return undefined;
  // The first time, it is a loop.
  scope.loops++;
  const seat = shortcut.seat ? scope.value(shortcut.seat) : code`${SEAT.name}.seats[0]!`;
  const values = shortcut.key ? [scope.value(shortcut.key), seat] : [seat];
  if (shortcut.kind === "remembered")
    return call(
      output.once(shortcut.closed, () => rememberer(scope, shortcut.closed)),
      ...values,
    );
  const count = call(
    output.once(shortcut.counts, () => counter(scope, shortcut.counts)),
    ...values,
  );
  return isAny ? code`(${count} > 0)` : count;
}
