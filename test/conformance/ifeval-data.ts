import { readFileSync } from "node:fs";
import { join } from "node:path";

export const MODELS = ["gpt-4", "gpt-4o-mini", "mistral-7b-instruct-v0.3"];

export function parseLines(text: string) {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const read = (name) =>
  parseLines(readFileSync(join(process.env.FLIPGATE_REFERENCE_DATA, "ifeval", name), "utf8"));
const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const bounds = (relation, count) => (relation === "at least" ? { min: count } : { max: count - 1 });
const occurs = (what, relation, count) => ({ occurrences: [{ ...what, ...bounds(relation, count) }] });

/** Each kind of instruction, as a team would write it with the general checks. */
const EXPECTATIONS = {
  no_comma: () => ({ must_not_include: [","] }),
  existence: ({ keywords }) => ({ must_include: keywords }),
  forbidden_words: ({ forbidden_words }) => ({ must_not_include: forbidden_words.map((word) => ({ word })) }),
  frequency: ({ keyword, relation, frequency }) => occurs({ text: keyword.trim() }, relation, frequency),
  letter_frequency: ({ letter, let_relation, let_frequency }) =>
    occurs({ text: letter }, let_relation, let_frequency),
  // IFEval's words are runs of letters and digits, so "don't" is two.
  number_words: ({ relation, num_words }) => occurs({ pattern: "[\\pL\\pN_]+" }, relation, num_words),
  number_sentences: ({ relation, num_sentences }) => ({ sentences: bounds(relation, num_sentences) }),
  number_paragraphs: ({ num_paragraphs }) => ({
    paragraphs: { min: num_paragraphs, max: num_paragraphs, separator: "***" },
    must_not_match: "\\*{3}\\s*\\*{3}",
  }),
  nth_paragraph_first_word: ({ num_paragraphs, nth_paragraph, first_word }) => ({
    paragraphs: { min: num_paragraphs, max: num_paragraphs, separator: "\n\n" },
    must_match: `(?i)^(?:(?:.+\\n)+\\n){${nth_paragraph - 1}}\\s*['"]*${literal(first_word)}(?:[\\s.,?!'"]|$)`,
  }),
  number_highlighted_sections: ({ num_highlights }) =>
    occurs(
      { pattern: "\\*\\*[^\\n*]*[^\\s*][^\\n*]*\\*\\*|\\*[^\\n*]*[^\\s*][^\\n*]*\\*" },
      "at least",
      num_highlights,
    ),
  number_placeholders: ({ num_placeholders }) =>
    occurs({ pattern: "\\[.*?\\]" }, "at least", num_placeholders),
  // IFEval takes any line that starts with a dash for a bullet, a horizontal rule too.
  number_bullet_lists: ({ num_bullets }) => ({
    occurrences: [{ pattern: "(?m)^\\s*(?:\\*[^*]|-)", min: num_bullets, max: num_bullets }],
  }),
  multiple_sections: ({ section_spliter, num_sections }) =>
    occurs({ pattern: `${literal(section_spliter)}\\s?\\d+` }, "at least", num_sections),
  title: () => ({ must_match: "<<.*[^\\s<>].*>>" }),
  json_format: () => ({ valid_json: "alone" }),
  constrained_response: () => ({ must_match: "My answer is (?:yes|no|maybe)\\." }),
  postscript: ({ postscript_marker }) => ({
    must_match: `(?i)${literal(postscript_marker).replace(/\.(?=.)/g, ".\\s?")}`,
  }),
  two_responses: () => ({ paragraphs: { min: 2, max: 2, separator: "******" } }),
  repeat_prompt: ({ prompt_to_repeat }) => ({ starts_with: prompt_to_repeat.trim() }),
  end_checker: ({ end_phrase }) => ({ ends_with: [end_phrase.trim(), `${end_phrase.trim()}"`] }),
  quotation: () => ({ must_match: '(?s)^\\s*".*"\\s*$' }),
  english_lowercase: () => ({ letter_case: "lower", language: "en" }),
  english_capital: () => ({ letter_case: "upper", language: "en" }),
  capital_word_frequency: ({ capital_relation, capital_frequency }) =>
    occurs({ pattern: "\\b\\p{Lu}[\\p{Lu}\\d-]*\\b" }, capital_relation, capital_frequency),
  response_language: ({ language }) => ({ language }),
};

export const KINDS = Object.keys(EXPECTATIONS);

/** A case for each instruction, in the category of its kind, with each model's answer and reference verdict. */
export function loadInstructions() {
  const responses = MODELS.map(
    (model) => new Map(read(`responses-${model}.jsonl`).map((row) => [row.key, row])),
  );
  return read("prompts.jsonl").flatMap(({ key, prompt, instructions }) =>
    instructions.map(({ id, kwargs }, position) => {
      const category = id.split(":")[1];
      const answers = MODELS.map((model, index) => {
        const { response, strict } = responses[index].get(key);
        return [model, { text: response, passed: strict[position] }];
      });
      return {
        item: { id: `${key}-${position}`, category, input: prompt, expect: EXPECTATIONS[category](kwargs) },
        answers: Object.fromEntries(answers),
      };
    }),
  );
}
