// Games on disk, for the command line, the plugins and the pad: finding them, reading them and writing what they give.
export { decode } from "../compiler/parse/bytes.js";
export { InputError, messageOf } from "./errors.js";
export { locateGame, type GameLocation } from "./locate.js";
export { applyOutput, changedPaths, isOutdated, planOutput, type OutputPlan } from "./output.js";
export { bundledGames, packagePath } from "./package.js";
export { readBytes, readSourceFile } from "./read.js";
export { replaceAll, rewriteAll } from "./rewrite.js";
export { decodeStream } from "./text.js";
export { pathsOf, readSource, stampOf } from "./source.js";
export { readIfPresent, writeAll, writeIfChanged, type FileText } from "./write.js";
