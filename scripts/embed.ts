// Writes the sources that are not committed: the runtime's text for `compile`, and the schema's validator.
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../disk/package.js";
import { writeIfChanged } from "../disk/write.js";
import { marked } from "../compiler/marker.js";
import "./build-schema.js";

const files = readdirSync(packagePath("runtime"), { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((name) => /^[^.]+\.ts$/.test(name))
  .sort()
  .map((path) => ({ path, text: readFileSync(packagePath("runtime", path), "utf8").replaceAll("\r\n", "\n") }));

writeIfChanged(
  packagePath("compiler", "runtime.gen.ts"),
  marked(`export const runtimeFiles: readonly { path: string; text: string }[] = ${JSON.stringify(files, null, 2)};\n`),
);
