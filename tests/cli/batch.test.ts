import { once } from "node:events";
import { expect, test } from "vitest";
import { grove, project } from "./project.js";

function batch(input: string | Buffer, ...args: string[]) {
  const { status, stdout } = project({ "grove.json": grove() }).pipe(input, "score", "grove.json", "--batch", ...args);
  const answers = stdout.split("\n").filter(Boolean);
  return { status, answers: answers.map((line) => JSON.parse(line)) };
}

test("lines as people save them", () => {
  const input = '\ufeff["oak"]\r\n\r\n  \n// next\n["a\u0301rbol"]\r["a\\u0301rbol",]\n{"seats": [["oak"], ["axe"]]}';
  expect(batch(input)).toEqual({
    status: 0,
    answers: [{ total: 5 }, { total: 1 }, { total: 1 }, { totals: [5, 7], ranks: [2, 1] }],
  });
});

test("a bad line gets an error with its number, and the others are still scored", () => {
  const bad = [
    ['["oka"]', "unknown-card"],
    ["[“oak”]", "bad-json"],
    ['{"cards": ["oak"], "cards" : []}', "bad-json"],
    ['{"cards": [{"id": "oak", "id": "axe"}]}', "bad-json"],
    ['{"Cards": ["oak"]}', "unknown-key"],
    ['{"seats": 3}', "bad-hand"],
    ["null", "bad-json"],
    ["[".repeat(100_000), "bad-json"],
    [`["${"x".repeat(9 * 2 ** 20)}"]`, "bad-json"],
  ];
  expect(batch(["", ...bad.map(([line]) => line), '["oak"]'].join("\n"))).toMatchObject({
    status: 1,
    answers: [
      ...bad.map(([, code], i) => ({ error: { code, message: expect.any(String) }, line: i + 2 })),
      { total: 5 },
    ],
  });
});

test("a mistyped id gets a suggestion, and another encoding is named as the cause", () => {
  const messageFor = (input: string | Buffer) =>
    JSON.parse(project().pipe(input, "score", "fantasy-realms", "--batch").stdout.split("\n")[0]).error.message;
  expect(messageFor('["kinng"]')).toContain('Did you mean "king"?');
  expect(messageFor(Buffer.from('\ufeff["kinng"]\r\n', "utf16le"))).toContain('Did you mean "king"?');
  expect(messageFor(Buffer.from('["king"]\r\n', "utf16le"))).toContain("UTF-8");
  expect(messageFor(Buffer.from('{"seats": [{"name": "José", "cards": []}]}', "latin1"))).toContain("UTF-8");
});

test("--best fills the choices in, and --box and --set are defaults", () => {
  const input = '["snow", "pond"]\n{"cards": ["oak"], "coins": 0}\n{"seats": [["oak", "pond"], ["snow"]]}';
  expect(batch(input, "--best", "--box", "base", "--box", "winter").answers).toMatchObject([
    { total: 8, hand: { cards: ["snow", { id: "pond", copy: "snow" }] } },
    { total: 5 },
    { totals: [10, 4], table: { seats: [["oak", { id: "pond", copy: "oak" }], ["snow"]] } },
  ]);
  expect(batch('["oak"]\n{"cards": ["oak"], "coins": 0}', "--set", "coins=2").answers).toEqual([
    { total: 7 },
    { total: 5 },
  ]);
});

test("letters and line endings survive the edges of chunks", () => {
  const { answers } = batch(`${'["árbol","árbol"]\r\n'.repeat(100_000)}oops`);
  expect(answers.pop()).toMatchObject({ line: 100_001 });
  expect(answers.filter(({ total }) => total === 2)).toHaveLength(100_000);
});

test("each answer comes before the next line is sent, and a closed pipe ends quietly", async () => {
  const running = project().start("score", "fantasy-realms", "--batch");
  const { child } = running;
  child.stdin.write('["king"]\n');
  expect(String(await once(child.stdout, "data"))).toBe('{"total":8}\n');
  child.stdout.destroy();
  child.stdin.write('["king"]\n');
  const [status] = await once(child, "close");
  expect([status, running.stderr]).toEqual([0, ""]);
});
