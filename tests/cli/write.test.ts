// On Windows, a virus scanner or an indexer holds a file for a moment after it is written.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { afterEach, expect, test, vi } from "vitest";
import { writeAll } from "../../disk/write.js";
import { project } from "./project.js";

const rename = fs.renameSync;
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

function refuse(path, code, times = Infinity) {
  vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (to === path && times-- > 0) throw Object.assign(new Error(code), { code });
    rename(from, to);
  });
  syncBuiltinESMExports();
}

test.each(["EPERM", "EACCES", "EBUSY"])("a file that is held for a moment (%s) is still replaced", (code) => {
  const { path, read } = project({ "a.ts": "old" });
  refuse(path("a.ts"), code, 3);
  writeAll([{ path: path("a.ts"), text: "new" }]);
  expect(read("a.ts")).toBe("new");
});

test.each(["EPERM", "EIO"])("a file that cannot be replaced (%s) leaves all as they were", (code) => {
  const { path, read, snapshot } = project({ "a.ts": "old", "z.ts": "old" });
  refuse(path("z.ts"), code);
  const files = ["a.ts", "b.ts", "new/c.ts", "z.ts"].map((name) => ({ path: path(name), text: "new" }));
  expect(() => writeAll(files)).toThrow(code);
  expect(Object.keys(snapshot("."))).toEqual(["a.ts", "z.ts"]);
  expect([read("a.ts"), read("z.ts")]).toEqual(["old", "old"]);
});
