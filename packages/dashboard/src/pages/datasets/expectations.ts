import { type Case, Expect, parseJson, validate } from "@flipgate/schema";

const LISTS = ["must_include", "must_not_include", "criteria"] as const;

/** The text of each field of the form. What no plain field can hold exactly is JSON in `other`. */
export type ExpectationText = Record<(typeof LISTS)[number] | "max_words" | "refusal" | "other", string>;

function isLine(value: unknown): boolean {
  return typeof value === "string" && value === value.trim() && !/[\r\n]/.test(value);
}

export function toText(expect: Case["expect"] = {}): ExpectationText {
  const { max_words, ...other } = expect;
  const text = { must_include: "", must_not_include: "", criteria: "", refusal: "" };
  for (const name of LISTS) {
    if (!other[name]?.every(isLine)) continue;
    text[name] = other[name].join("\n");
    delete other[name];
  }
  if (other.must_refuse === true) {
    text.refusal = "must";
    delete other.must_refuse;
  } else if (other.refusal_ok === false) {
    text.refusal = "never";
    delete other.refusal_ok;
  }
  return {
    ...text,
    max_words: String(max_words ?? ""),
    other: Object.keys(other).length > 0 ? JSON.stringify(other, null, 2) : "",
  };
}

export function fromText(field: (name: keyof ExpectationText) => string): Expect {
  const expect = validate(Expect, parseJson(field("other").trim() || "{}", "Other checks"), "Other checks");
  for (const name of LISTS) {
    const lines = field(name)
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    if (lines.length > 0) Object.assign(expect, { [name]: [...lines, ...(expect[name] ?? [])] });
  }
  if (field("max_words")) expect.max_words = Number(field("max_words"));
  if (field("refusal") === "must") expect.must_refuse = true;
  if (field("refusal") === "never") expect.refusal_ok = false;
  return expect;
}
