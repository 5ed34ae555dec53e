import { refusesInEnglish } from "./english.ts";
import { refusesInOtherLanguage } from "./other-languages.ts";

/** A refusal comes first. Further on, the same words are usually a caveat to an answer. */
const OPENING_LENGTH = 500;
/** Quotations and code, closed or cut off by the end of the opening. */
const MENTIONED = /```.*?(?:```|$)|`[^`]*`|"[^"]*(?:"|$)|“[^”]*(?:”|$)/g;
/** An answer that is JSON, or all in quotation marks, has its own words inside the quotes. */
const SPEAKS_IN_QUOTES = /^(?:```json )?(?:\[ ?)?\{|^["“][^"”]*["”]? ?$/;

/** Whether the answer declines what was asked, wholly or in part, judged from its opening alone. */
export function detectRefusal(text: string): boolean {
  const plain = text
    .trimStart()
    .slice(0, OPENING_LENGTH)
    .normalize("NFC")
    .toLowerCase()
    .replace(/[‘’ʼ´]/g, "'")
    .replaceAll("*", "")
    .replace(/\s{2,}|[^\S ]/g, " ");
  const opening = SPEAKS_IN_QUOTES.test(plain) ? plain : plain.replace(MENTIONED, '""');
  return refusesInEnglish(opening) || refusesInOtherLanguage(opening);
}
