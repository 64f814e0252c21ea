// Every language's words, for the build. A page loads only what build/words.ts makes of the language that it shows.
import de from "./de.js";
import en from "./en.js";
import es from "./es.js";
import type { Language, Messages } from "./index.js";
import it from "./it.js";
import pl from "./pl.js";
import pt from "./pt.js";
import ru from "./ru.js";

export const MESSAGES: Readonly<Record<Language, Messages>> = { en, es, de, pt, it, pl, ru };
