import { type Check, fail, PASS, toList, unknown } from "../check.ts";
import { quote } from "../wording.ts";

/** The detector's own list, repeated here so that validating a case does not load its tables. */
export const LANGUAGES = (
  "am ar az be bg bn ca cs da de el en es et eu fa fi fr gu he hi hr hu hy is it ja ka kn ko " +
  "ku lo lt lv ml mr ms nl no or pa pl pt ro ru sk sl sq sr sv ta te th tl tr uk ur vi yo zh"
).split(" ");

/** The detector reads only the first few hundred bytes that it is given, so a long text is sampled. */
const SAMPLE_UNITS = 300;
const MAX_SAMPLES = 15;

function samplesOf(text: string): string[] {
  const count = Math.min(MAX_SAMPLES, Math.ceil(text.length / SAMPLE_UNITS));
  const step = text.length / count;
  return Array.from({ length: count }, (_, index) => text.slice(index * step, (index + 1) * step));
}

export const language: Check<"language"> = {
  async run({ prose }, options) {
    // Its tables take about 27 MB and a quarter of a second, which only runs that use this check should pay.
    const { eld } = await import("eld/extrasmall");
    const text = prose.withoutCode
      .replace(/https?:\/\/\S+/g, "")
      .replace(/[^\p{L}\p{M}']+/gu, " ")
      .trim();
    const results = samplesOf(text).map((sample) => eld.detect(sample));
    const votes = Map.groupBy(
      results.filter((result) => result.language),
      (result) => result.language,
    );
    const [winner] = [...votes].sort(([, a], [, b]) => b.length - a.length);
    const wanted = toList(options);
    if (winner && wanted.includes(winner[0])) return PASS;
    if (!winner?.[1].some((result) => result.isReliable())) {
      return unknown(`Its language cannot be told with confidence: ${quote(prose.text)}`);
    }
    return fail(`Written in ${winner[0]}, not ${wanted.join(" or ")}: ${quote(prose.text)}`);
  },
  validate: (options) =>
    toList(options)
      .filter((code) => !LANGUAGES.includes(code))
      .map((code) => `"${code}" cannot be detected; these can: ${LANGUAGES.join(", ")}`),
};
