// Numbers as the keyboards of the world type them.

const DIGIT = /\p{Nd}/u;

/** Unicode keeps the digits of each script together, from 0 to 9. */
function valueOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

export function plainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, valueOf);
}

/** Any dash is a minus sign. */
export function readInteger(text: string): number | undefined {
  const [, minus, digits] = /^(?:([\p{Pd}−])|[+＋])?\s*(\d+)$/u.exec(plainDigits(text.trim())) ?? [];
  return digits === undefined ? undefined : minus ? 0 - Number(digits) : Number(digits);
}
