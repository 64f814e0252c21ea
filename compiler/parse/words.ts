// What spreadsheets and their authors write in other languages. The lists are model-labelled.
import { fold } from "../diagnostics/index.js";

/** A test for any of these words, whatever its case, accents and spaces. */
function among(words: string): (text: string) => boolean {
  let folded: Set<string> | undefined;
  return (text) => text.length <= 40 && (folded ??= new Set(words.trim().split(/\s+/).map(fold))).has(fold(text));
}

/** How spreadsheets write their two booleans. */
const isTrue = among(`
  true verdadero verdadeiro verdader cert wahr vrai vero waar prawda pravda sant sann sand tosi igaz doğru adevărat
  истина істина αληθές`);
const isFalse = among(`
  false falso fals falsch faux onwaar fałsz nepravda falskt falsk usann epätosi hamis yanlış YANLIŞ ложь хибність ψευδές`);
const isYes = among("yes y x ✓ ✔ ☑ ✅ sí sim ja oui tak ano igen kyllä evet da да так ναι はい 是 예");
const isNo = among("no n ☐ não nein nej nei nee non nie ne nem ei hayır HAYIR nu нет ні όχι いいえ 否 아니요");

export const anyBoolean = (text: string): boolean | undefined =>
  isTrue(text) || isYes(text) ? true : isFalse(text) || isNo(text) ? false : undefined;

/** A spreadsheet writes capitals, which tell the Danish `SAND` from the English `sand`. */
export const spreadsheetBoolean = (text: string): boolean | undefined =>
  text === text.toUpperCase() && (isTrue(text) || isFalse(text)) ? isTrue(text) : undefined;

const isPoints = among(`
  points point pts pt vp vps victorypoints score value worth strength puntos punto ptos puntuación puntaje valor pv fuerza
  pontos pontuação punts punkte punkt siegpunkte sp wert punktwert stärke valeur punti punteggio valore punten waarde
  punkty pkt pz wartość body poäng poeng pisteet pont pontok puan puncte очки очков баллы бали πόντοι
  点 点数 得点 勝利点 ポイント 分 分数 分數 得分 점수`);

/** As in `Punkte`, `Base value` and `Puntos de victoria`. */
export const namesPoints = (heading: string): boolean =>
  isPoints(heading) || heading.split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u, 8).some(isPoints);

const KEYS_ABROAD = Object.entries({
  unique: among("único única unico einzigartig einmalig uniek unikalna unikalny уникальная"),
  copies: among("copias cópias copie kopien exemplare exemplaires ejemplares kopie копии"),
  bonus: among("bonificación bónus bonificação premia бонус"),
  penalty: among("penalización penalidade pénalité penalità malus strafe kara штраф"),
});

/** The key of a card that a heading names in another language. */
export const keyNamedBy = (heading: string): string | undefined => KEYS_ABROAD.find(([, names]) => names(heading))?.[0];

export const isSumLabel = among(`
  total totals sum sums subtotal grandtotal result totales suma soma somme somma totale totaux résultat resultado
  risultato ergebnis gesamtergebnis teilergebnis summe gesamt gesamtsumme insgesamt zwischensumme totaal eindtotaal som
  razem ogółem łącznie celkem součet summa totalt ialt yhteensä összesen toplam итого итог всего сумма разом σύνολο
  合計 総計 集計 合计 总计 總計 汇总 합계 Σ`);

/** As in `Total général` and `Fruit total`, but also in `Total Eclipse`. */
export const hasSumLabel = (label: string): boolean => label.split(/[\s:.]+/, 8).some(isSumLabel);

/** Most errors end in `!` or `?`. The one for a missing value does not, nor do LibreOffice's numbered ones. */
const ERRORS = [
  /^#[¿¡]?[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\p{Lm}\d/_. ]{0,30}[!?！？]$/u,
  /^#(\p{Lu}[/.]\p{Lu}\.?|NV|YOK|SAKNAS|HIÁNYZIK|NENÍ_K_DISPOZICI|NEDOSTUPNÝ|GETTING_DATA)$/u,
  /^(Err(or|ore|eur|o)?|Fehler|Fout|Błąd|Chyba|Fel|Ошибка|Помилка|エラー|错误) ?: ?5\d\d$/iu,
];

export const isErrorCode = (text: string): boolean => ERRORS.some((pattern) => pattern.test(text));

/** What a spreadsheet shows, and may save, for a number that is too wide for its column. */
export const isOverflow = (text: string): boolean => /^#{3,}$/.test(text);
