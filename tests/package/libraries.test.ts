// What the package and a published site owe to the libraries in them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../disk/index.js";
import { grove, project } from "../cli/project.js";

const readOwn = (...path) => readFileSync(packagePath(...path), "utf8");
const manifest = JSON.parse(readOwn("package.json"));
const titleOf = (name) => `${name} ${JSON.parse(readOwn("node_modules", name, "package.json")).version}`;
const holds = (text, ...path) =>
  text.includes(
    readOwn(...path)
      .replaceAll("\r\n", "\n")
      .trim(),
  );

test("the package has the licence and version of each library, and of those inside them", async () => {
  const text = readOwn("dist", "LICENSES.md");
  for (const name of ["acorn", "commander", "prettier", "@ts-morph/common"]) {
    expect(text).toContain(titleOf(name));
    expect(holds(text, "node_modules", name, "LICENSE"), name).toBe(true);
  }
  expect(holds(text, "node_modules", "prettier", "THIRD-PARTY-NOTICES.md")).toBe(true);
  const { ts } = await import("ts-morph");
  expect(text).toContain(`typescript ${ts.version}`);
  expect(holds(text, "node_modules", "typescript", "LICENSE")).toBe(true);
  expect(text).toContain("Copyright (c) Microsoft Corporation. All rights reserved.");
  expect(text).toContain("need no notice");
});

test("a site has the licences of Tanteo and of its libraries", () => {
  const { tanteo, read } = project({ "grove.json": grove() });
  expect(tanteo("pad", "grove.json", "--out", "site").status).toBe(0);
  const text = read("site/LICENSES.txt");
  expect(holds(text, "LICENSE")).toBe(true);
  for (const name of ["preact", "uqr", "@noble/hashes", "@noble/ciphers"]) {
    expect(text).toContain(titleOf(name));
    expect(holds(text, "node_modules", name, "LICENSE"), name).toBe(true);
  }
});

test("a user's `npm audit` sees the library that faces the network", () => {
  expect(manifest.dependencies).toHaveProperty("ws");
  expect(readOwn("dist", "LICENSES.md")).not.toMatch(/^#+ ws\b/m);
});

test("Rolldown, whose experimental parts may change in any release, is held to the one that was tested", () => {
  expect(`rolldown ${manifest.dependencies.rolldown}`).toBe(titleOf("rolldown"));
});
