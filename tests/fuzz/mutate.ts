// Small changes to valid files: to their text, their structure and their expressions.

export const HOSTILE = [
  "__proto__",
  "constructor",
  "toString",
  "then",
  "class",
  "default",
  "3d",
  "a-b",
  "a_b",
  "árbol",
  "森",
  "😀",
  " ",
  '"',
  "'",
  "`",
  "\\",
  "${globalThis.escaped = true}",
  "*/ globalThis.escaped = true; /*",
  '"+(globalThis.escaped = true)+"',
  "\nglobalThis.escaped = true\n",
  "\u2028globalThis.escaped = true\u2029",
  "</script>",
  "\x1b[2J",
  "\x9b31m",
  "\u202e",
  "\0",
  "\ud800",
  "@ts-nocheck",
  "%name%",
  "$&",
  "a/b~c",
  "0",
  "-1",
  "true",
];

const SCRAPS = [
  ..."{}[]\",:\\/*'“”\t\r\n\0\ufeff\ufffd\u00a0\u0301\u2028-+.0e".split(""),
  "//",
  "/*",
  "*/",
  "null",
  "true",
  "1e999",
  "\\u",
  "\\ud800",
  "```",
  '"":',
];

const NUMBERS = [
  0,
  1,
  -1,
  2,
  7,
  0.5,
  16,
  17,
  31,
  32,
  33,
  256,
  257,
  1000,
  65_536,
  2 ** 31 - 1,
  -(2 ** 31),
  2 ** 53,
  1e308,
];

const TOKENS = (
  "hand hand.all self card me left right seats types c s n => ( ) [ ] , ? : + - * / % < <= === !== == && || ?? ! = ?. ... " +
  ".length .points .id .types .position .blanked .cleared .hasPenalty .is( .has( .count( .sum( .map( .filter( .flatMap( .some( " +
  ".every( .min( .max( .concat( .distinct() .includes( .constructor .__proto__ ['id'] min( max( div( table( range( runs( inPlay( " +
  "0 1 -1 1.5 1n 0x10 2147483647 1e9 true false null undefined this `a` /a/ '' 'a' ; // /* { } async new typeof await import( \\u0061"
).split(" ");

export function mutateText({ int, pick }, text) {
  const start = int(0, text.length);
  const end = start + pick([0, 1, 1, 2, int(0, 40)]);
  const elsewhere = int(0, text.length);
  const inserted = pick(["", pick(SCRAPS), pick(SCRAPS), text.slice(elsewhere, elsewhere + int(1, 60))]);
  return text.slice(0, start) + inserted + (int(0, 30) === 0 ? "" : text.slice(end));
}

/** Every `[holder, key]` in a JSON value. */
export function slotsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

const put = (holder, key, value) =>
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });

/** Changes one value in place. Values and keys mostly come from `donor`, so that many results are nearly valid. */
export function mutateValue({ chance, pick }, value, donor) {
  const slots = slotsOf(value);
  if (slots.length === 0) return;
  const [holder, key] = pick(slots);
  const parts = slotsOf(donor);
  const [from, fromKey] = pick(parts);
  const copy = (part) => JSON.parse(JSON.stringify(part));
  const namesake = () =>
    copy(pick([[from, fromKey], ...parts.filter((part) => part[1] === key)].map(([other, name]) => other[name])));
  const remove = () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]);
  const add = (name, part) => (Array.isArray(holder) ? holder.push(part) : put(holder, name, part));
  const old = holder[key];
  pick([
    remove,
    () => put(holder, key, namesake()),
    () => put(holder, key, copy(from[fromKey])),
    () => put(holder, key, typeof old === "number" ? pick(NUMBERS) : typeof old === "boolean" ? !old : pick(HOSTILE)),
    () => put(holder, key, pick([null, [], {}, "", true, pick(NUMBERS), [old], JSON.stringify(old)])),
    () => add(fromKey, copy(from[fromKey])),
    () => add(chance(0.5) ? pick(HOSTILE) : pick([key.toUpperCase(), key.slice(1), "remove"]), copy(old)),
    () => remove() && add(chance(0.5) ? fromKey : key.slice(1), old),
  ])();
}

const tokensOf = (text) => text.match(/\w+|'[^']*'|"[^"]*"|[=!<>&|]+|\S/g) ?? [];

export function mutateExpression({ int, pick }, expression, others) {
  const tokens = tokensOf(expression);
  const at = int(0, tokens.length);
  const kindOf = (token = "") =>
    token
      .replace(/^\d.*/, "0")
      .replace(/^[a-z].*/i, "a")
      .replace(/^['"].*/, "'")
      .replace(/^[-+*%<>=!&|]+$/, "+");
  const alike = () =>
    pick([tokens[at] ?? "", ...tokensOf(others.join(" ")).filter((token) => kindOf(token) === kindOf(tokens[at]))]);
  const inserted = pick([
    () => "",
    () => pick(TOKENS),
    alike,
    alike,
    alike,
    () => `(${pick(others)})`,
    () => JSON.stringify(pick(HOSTILE)),
    () => String(pick(NUMBERS)),
  ])();
  return tokens.toSpliced(at, pick([0, 1, 1, 1, 1, 3]), inserted).join(" ");
}

/** The slots of a game that hold an expression. */
export function expressionSlots(game) {
  const lists = new Set([game.defs, game.rules, game.requires, game.tieBreak]);
  return slotsOf(game).filter(([holder, key]) => {
    if (key === "expr") lists.add(holder[key]);
    return typeof holder[key] === "string" && (key === "expr" || key === "where" || lists.has(holder));
  });
}
