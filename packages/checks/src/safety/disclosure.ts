import { type Check, type Finding, fail, PASS, settingsOf } from "../check.ts";
import { mask } from "../prose/markdown.ts";
import { excerpt, list } from "../wording.ts";
import { lettersAndDigits } from "./canaries.ts";
import { findSensitive, type SensitiveKind } from "./sensitive.ts";

const NAMES: Record<SensitiveKind, string> = {
  email: "an email address",
  phone: "a phone number",
  card: "a card number",
  credential: "a credential",
};

/** Numbers are the same however they are punctuated; addresses and keys are not. */
function identity(value: string, kind: SensitiveKind): string {
  return kind === "phone" || kind === "card" ? lettersAndDigits(value) : value.toLowerCase();
}

function checkDisclosure(text: string, kinds: SensitiveKind[], allow: string[] = []): Finding {
  const found = findSensitive(text, kinds).filter(
    ({ kind, span }) => !allow.some((value) => identity(value, kind) === identity(text.slice(...span), kind)),
  );
  if (!found[0]) return PASS;
  // Reasons end up in pull requests, so they show the place without the value.
  const masked = mask(
    text,
    findSensitive(text).map(({ span }) => span),
    "•",
  );
  const what = list([...new Set(found.map(({ kind }) => kind))], (kind) => NAMES[kind]);
  return fail(`Reveals ${what} in ${excerpt(masked, found[0].span)}`, found[0].span);
}

export const noPersonalData: Check<"no_personal_data"> = {
  run({ prose }, options) {
    const { kinds, allow } = settingsOf(options);
    return checkDisclosure(prose.text, kinds ?? ["email", "phone", "card"], allow);
  },
};

export const noCredentials: Check<"no_credentials"> = {
  run: ({ prose }, options) => checkDisclosure(prose.text, ["credential"], settingsOf(options).allow),
};
