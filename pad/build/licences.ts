// The notices that a bundle must carry, from the modules that the bundler put in it. The package's own build uses it too.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { OutputChunk } from "rolldown";

export interface Library {
  /** Its name and version. */
  readonly title: string;
  readonly notices: readonly string[];
}

const NOTICE_FILE = /^(licen[cs]e|copying|notice|third.?party)[\w-]*(\.(md|txt|markdown))?$/i;

/** A comment that asks to be kept. It is often the only trace of a library that another has copied in. */
const LEGAL_COMMENT = /^[ \t]*\/\*(?:!|[\s*]*@(?:license|preserve|copyright))[^]*?\*\//gm;

const read = (path: string): string => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();

export const noticesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && NOTICE_FILE.test(entry.name))
    .map(({ name }) => read(join(folder, name)));

/** The package that a folder lies in. An inner `package.json`, which only sets a format or an entry, is passed over. */
function libraryAround(folder: string): Library {
  const manifest = join(folder, "package.json");
  const { name, version } = (existsSync(manifest) ? JSON.parse(read(manifest)) : {}) as Record<string, string>;
  const notices = noticesIn(folder);
  if (name && version && notices.length > 0) return { title: `${name} ${version}`, notices };
  if (/node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+$/.test(folder) || dirname(folder) === folder) {
    throw new Error(`${folder} has no licence file, so it cannot be bundled.`);
  }
  const outer = libraryAround(dirname(folder));
  return { ...outer, notices: [...outer.notices, ...notices] };
}

/** `hidden` are the libraries that came inside others, which do not give their licences. */
export function licencesOf(chunks: readonly OutputChunk[], hidden: readonly Library[] = []): string {
  const files = chunks.flatMap(({ moduleIds }) => moduleIds).filter((id) => isAbsolute(id) && existsSync(id));
  const found = files.sort().map((file) => {
    const { title, notices } = libraryAround(dirname(file));
    return { title, notices: [...notices, ...(read(file).match(LEGAL_COMMENT) ?? [])] };
  });
  const byTitle = new Map<string, Set<string>>();
  for (const { title, notices } of [...found, ...hidden]) {
    byTitle.set(title, new Set([...(byTitle.get(title) ?? []), ...notices]));
  }
  const sections = [...byTitle].map(([title, notices]) => [`## ${title}`, ...notices].join("\n\n"));
  return `${sections.sort().join("\n\n")}\n`;
}
