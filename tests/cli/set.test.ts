import { expect, test } from "vitest";
import { grove } from "./project.js";
import { warmProject } from "./warm.js";

test.each([
  ["score", "worm"],
  ["search", "--size", "1", "--with", "worm", "--threads", "1"],
])("%s reads --set as people type it", (command, ...args) => {
  const { tanteo } = warmProject({ "grove.json": grove() });
  const given = tanteo(command, "grove.json", ...args, "--json", "--set", "Coins=+3", "--set", "compost=Axe, roble,");
  expect([given.status, given.stderr]).toEqual([0, ""]);
  expect(given.stdout).toMatch(/"total": ?7\b/);
  expect(tanteo(command, "grove.json", ...args, "--set", "coinz=3").stderr).toContain('Did you mean "coins"?');
});
