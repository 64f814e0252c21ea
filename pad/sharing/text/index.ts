// The words of sharing. They come with its code, so a guest who then loses the network lacks none.
import de from "./de.js";
import en from "./en.js";
import es from "./es.js";
import it from "./it.js";
import pl from "./pl.js";
import pt from "./pt.js";
import ru from "./ru.js";
import type { Language } from "../../text/index.js";

export type Words = typeof en;

export const WORDS: Readonly<Record<Language, Words>> = { en, es, de, pt, it, pl, ru };
