/** Numbers and isolation, shared by both languages. */

const EASTERN = "٠١٢٣٤٥٦٧٨٩";
let eastern = false;

export function useEasternDigits(use: boolean): void {
  eastern = use;
}

/** A number, or every number in a text, in the chosen digits. */
export function digits(value: number | string): string {
  const text = String(value);
  if (!eastern) return text;
  return text.replace(/(\d)\.(?=\d)/g, "$1٫").replace(/\d/g, (digit) => EASTERN.charAt(Number(digit)));
}

/** Keeps a user's text, such as a name, from reordering the sentence around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/**
 * A score, a roll or a move, which reads left to right in any sentence. Each number and word is fenced with
 * left-to-right marks, since eastern digits and Arabic words would swap places even inside an isolate.
 */
export function ltr(text: string | number): string {
  return `\u2066${digits(String(text).replace(/[\d.]+|[\u0621-\u064a]+/g, "\u200e$&\u200e"))}\u2069`;
}

/** A share from 0 to 1, as a percentage. */
export function percent(share: number, decimals = 0): string {
  return isolate(digits((share * 100).toFixed(decimals)) + (eastern ? "٪" : "%"));
}

const ARABIC_PLURALS = new Intl.PluralRules("ar");

/** A counted Arabic noun. One and two are said without a numeral; `few` is 3 to 10, and `many` 11 to 99. */
export function arabicCount(count: number, one: string, two: string, few: string, many: string, other = many): string {
  const form = ARABIC_PLURALS.select(count);
  if (form === "one") return one;
  if (form === "two") return two;
  return `${digits(count)} ${form === "few" ? few : form === "many" ? many : other}`;
}

export function englishCount(count: number, one: string, other = `${one}s`): string {
  return `${count} ${count === 1 ? one : other}`;
}

/** Someone in a sentence: by name, or as "you" when playing the computer. */
export interface Who {
  name: string;
  you: boolean;
}
