// The language and theme: the player's setting, or else the browser's, followed as it changes.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { loadLanguage } from "../site/words.js";
import type { Settings } from "../storage/settings.js";
import { interfaceLanguage, type Say } from "../text/index.js";
import type { Look } from "./context.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** There is no look until the first language has loaded. A language that fails to load leaves the last one. */
export function useLook(settings: Settings): { look: Look | undefined; wanted: readonly string[]; failed: boolean } {
  const readBrowser = () => ({ dark: prefersDark.matches, languages: navigator.languages });
  const [browser, setBrowser] = useState(readBrowser);
  useEffect(() => {
    prefersDark.onchange = onlanguagechange = () => setBrowser(readBrowser());
  }, []);

  const wanted = useMemo(
    () => [settings.language, ...browser.languages].filter(Boolean),
    [settings.language, browser.languages],
  );
  const language = interfaceLanguage(wanted);
  const [speech, setSpeech] = useState<{ locale: string; say: Say }>();
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    let current = true;
    loadLanguage(language, () => setSpeech((now) => now && { ...now })).then(
      (say) => current && setSpeech({ locale: language, say }),
      () => setFailed(true),
    );
    return () => void (current = false);
  }, [language]);

  const theme = (settings.theme ? settings.theme === "dark" : browser.dark) ? "dark" : "light";
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
    document.documentElement.lang = speech?.locale ?? language;
  }, [theme, speech]);

  return { look: speech && { ...speech, wanted, theme }, wanted, failed };
}
