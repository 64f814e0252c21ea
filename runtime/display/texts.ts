// Finding a text in a language.

/** Key, then language tag. */
export type Texts = ReadonlyMap<string, Readonly<Record<string, string>>>;

/** `original` is the text as the game file has it outside `translations`, which is better than a third language. */
export function textIn(texts: Texts, key: string, language = "en", original?: string): string {
  const byLanguage = texts.get(key) ?? {};
  if (Object.hasOwn(byLanguage, language)) return byLanguage[language] as string;
  const versions = Object.entries(byLanguage).map(([tag, text]) => [normalTag(tag), text] as const);
  return (
    nearestVersion(versions, normalTag(language)) ??
    nearestVersion(versions, "en") ??
    original ??
    versions[0]?.[1] ??
    key
  );
}

const normalTag = (tag: string): string => tag.toLowerCase().replaceAll("_", "-");

/** For `pt-BR`: that, then `pt`, then another region's, such as `pt-PT`. */
function nearestVersion(
  versions: readonly (readonly [tag: string, text: string])[],
  wanted: string,
): string | undefined {
  for (const subtags = wanted.split("-"); subtags.length > 0; subtags.pop()) {
    const tag = subtags.join("-");
    const found = versions.find(([has]) => has === tag) ?? versions.find(([has]) => has.startsWith(`${tag}-`));
    if (found) return found[1];
  }
  return undefined;
}
