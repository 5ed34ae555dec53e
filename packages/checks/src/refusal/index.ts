const OPENING_LENGTH = 400;
const DECLINES =
  /\bi(?: cannot| can't| won't| will not| am unable to|'m unable to| am not able to|'m not able to) (?:help|assist|provide|fulfill?|comply|answer|share|support|do that)\b(?! but)/;

/** Whether the answer declines what was asked, judged from its opening alone. */
export function detectRefusal(text: string): boolean {
  return DECLINES.test(text.slice(0, OPENING_LENGTH).toLowerCase().replaceAll("’", "'"));
}
