import type { FileReader } from "../read/file-reader.ts";
import { type Fields, isFields, toList } from "../values.ts";

const LATER_REFERENCES =
  "a case holds the reference for its first turn only; those for later turns were left out.";

export const isQuestion = (record: Fields): boolean =>
  "question_id" in record && Array.isArray(record.turns) && !("input" in record);
export const isAnswer = (record: Fields): boolean =>
  "question_id" in record &&
  Array.isArray(record.choices) &&
  !("input" in record) &&
  isFields(record.choices[0]);

export function fromQuestion(record: Fields, reader: FileReader, place: string): Fields {
  const { question_id: id, turns, reference, ...rest } = record;
  const [input, ...later] = toList(turns);
  const [first, ...others] = toList(reference);
  if (others.some(Boolean)) reader.note(LATER_REFERENCES, place);
  return { ...rest, id, input, turns: later.map((text) => ({ input: text })), reference: first || null };
}

export function fromAnswer({ question_id: id, choices }: Fields, reader: FileReader, place: string): Fields {
  const answers = toList(choices)
    .filter(isFields)
    .map((choice) => toList(choice.turns));
  if (answers.some((turns) => turns.length > 1)) reader.note(LATER_REFERENCES, place);
  return { id, input: "", reference: answers.map(([first]) => first), draft: true };
}

/** Moves each reference answer onto its question. One whose question is not in the upload stays, as a draft. */
export function joinAnswers(files: FileReader[]): void {
  const answerFiles = files.filter((file) => file.holdsAnswers);
  if (answerFiles.length === 0) return;
  const questions = new Map(
    files.flatMap((file) => (file.holdsAnswers ? [] : file.cases)).map((item) => [item.id, item]),
  );
  for (const file of answerFiles) {
    file.keep((answer, place) => {
      const question = questions.get(answer.id);
      if (!question) {
        file.note("a reference answer without its question is a draft. Upload the questions with it.", place);
        return true;
      }
      const references = [...new Set([question.reference ?? [], answer.reference ?? []].flat())];
      question.reference = references.length === 1 ? references[0] : references.sort();
      return false;
    });
  }
}
