// Checks the most costly files that fit the size limit, and prints each one's codes and time. limits.test.ts runs
// it in a process with a small heap.
import { cardWith, checkText, gameWith } from "./support.js";

const ROOM = 8 * 2 ** 20 - 1000;
const fill = (piece) => piece.repeat(ROOM / Buffer.byteLength(piece));

const FILES = {
  "endless nesting": () => fill("["),
  "endless accents": () => cardWith(`"todo": "a${fill("\u0301\u0323")}"`),
  "millions of cards": () => gameWith(fill("{},")),
  "millions of wrong values": () => cardWith(`"types": [${fill("0,")}]`),
  "as many wrong values as fit": () => cardWith(`"types": [${"0,".repeat(499_000)}]`),
  "millions of missing commas": () => cardWith(`"types": [${fill("0 ")}]`),
  "a million unknown keys": () =>
    cardWith(
      Array.from({ length: 900_000 }, (_, i) => `"${i.toString(36)}":0`)
        .filter((key) => key !== '"id":0')
        .join(),
    ),
  "millions of small lists": () => cardWith(`"stray": [${fill("[[[[[[[[]]]]]]]],")}]`),
  "millions of escapes": () => cardWith(`"todo": "${fill("\\n")}", "stray": 1`),
  "millions of backslashes": () => cardWith(`"todo": "${fill("\\\\")}", "stray": 1`),
  "one huge expression": () => cardWith(`"bonus": { "expr": "${fill("(")}" }`),
};

for (const [name, make] of Object.entries(FILES)) {
  const text = make();
  const start = performance.now();
  const codes = new Set(checkText(text).diagnostics.map(({ code }) => code));
  console.log([name, [...codes].join(" "), `${Math.round(performance.now() - start)} ms`].join("\t"));
}
