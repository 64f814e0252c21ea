import { expect, test } from "vitest";
import { grove, tallOaks } from "./project.js";
import { warmProject } from "./warm.js";

const table = { seats: [["axe"], { name: "Bo", cards: ["Old Oak", "pond"] }] };
const setUp = () => warmProject({ "grove.json": grove(), "table.json": table, ...tallOaks() });

test("it takes the options of score, and shows cards by name", () => {
  const expression = "const rich = hand.filter(c => c.points === self.points); rich.slice(coins - 2)";
  const options = ["--hand", "table.json", "--seat", "1", "--self", "agua", "--best", "--set", "coins=3"];
  const more = ["--mod", "tall oaks", "--lang", "es", "--trace"];
  expect(setUp().tanteo("eval", "grove.json", expression, ...options, ...more)).toEqual({
    status: 0,
    stdout: "rich = [Roble, Agua]\n[Agua]\n",
    stderr: "",
  });
});

test("--json and --batch give cards by id, and an expression may start with a minus", () => {
  const { tanteo, pipe } = setUp();
  expect(JSON.parse(tanteo("eval", "grove.json", "hand", "Búho", "--json").stdout)).toEqual({ value: ["owl"] });
  const { status, stdout } = pipe('["oak"]\n[]', "eval", "grove.json", "-div(6, hand.length)", "--batch");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^\{"value":-6\}\n.*division-by-zero.*"line":2\}\n$/)]);
});

test("a mistake is shown in the expression", () => {
  const { status, stdout, stderr } = setUp().tanteo("eval", "grove.json", "hand.count(c => c.is('tre')) + self.points");
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining("help: Give --self CARD.")]);
  expect(stderr).toMatch(
    /^<expression>:1:22: error\[unknown-value\].*\n.*c\.is\('tre'\).*\n.*\^{5}\n.*Did you mean "tree"/,
  );
});

test("a def can be tried before a rule uses it, and only the expression may start with a minus", () => {
  const { tanteo } = warmProject({ "grove.json": { ...grove(), defs: { VP: "hand.length" } } });
  expect(tanteo("eval", "--seat", "0", "grove.json", "-VP", "oak")).toEqual({
    status: 0,
    stdout: "-1\n",
    stderr: "",
  });
  expect(tanteo("eval", "grove.json", "VP", "-json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown option"),
  });
});
