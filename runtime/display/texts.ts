// Finding a text in a language.

/** Key, then language tag. */
export type Texts = ReadonlyMap<string, Readonly<Record<string, string>>>;

/** `original` is the text as the game file has it outside `translations`, which is better than a third language. */
export function textIn(texts: Texts, key: string, language = "en", original?: string): string {
  const byLanguage = texts.get(key) ?? {};
  if (Object.hasOwn(byLanguage, language)) return byLanguage[language] as string;
  const versions = Object.entries(byLanguage);
  const subtags = language.toLowerCase().split(/[-_]/);
  const wanted = subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join("-"));
  for (const tag of [...wanted, "en"]) {
    const found = versions.find(([present]) => present.toLowerCase().replaceAll("_", "-") === tag);
    if (found) return found[1];
  }
  return original ?? versions[0]?.[1] ?? key;
}
