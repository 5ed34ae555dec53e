import type { Case } from "@flipgate/schema";
import type { FileReader } from "../read/file-reader.ts";
import { type Fields, isFields, toList } from "../values.ts";

export const isQuestion = (record: Fields): boolean =>
  "question_id" in record && Array.isArray(record.turns) && !("input" in record);
export const isAnswer = (record: Fields): boolean =>
  "question_id" in record &&
  Array.isArray(record.choices) &&
  !("input" in record) &&
  isFields(record.choices[0]);

export function fromQuestion(record: Fields): Fields {
  const { question_id: id, turns, reference, ...rest } = record;
  const references = toList(reference);
  const [first, ...later] = toList(turns).map((input, at) => ({
    input,
    reference: references[at] || undefined,
  }));
  return { ...rest, id, input: first?.input, turns: later, reference: first?.reference ?? null };
}

export function fromAnswer({ question_id: id, choices }: Fields): Fields {
  const answers = toList(choices)
    .filter(isFields)
    .map((choice) => toList(choice.turns));
  const [first, ...later] = (answers[0] ?? []).map((_, at) => ({
    input: "",
    reference: answers.flatMap((turns) => turns[at] ?? []),
  }));
  return { id, input: "", ...first, turns: later, draft: true };
}

function addReferences(to: Pick<Case, "reference">, from: Pick<Case, "reference"> | undefined): void {
  const references = [...new Set([to.reference ?? [], from?.reference ?? []].flat())].sort();
  if (references.length > 0) to.reference = references.length === 1 ? references[0] : references;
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
      addReferences(question, answer);
      for (const [at, turn] of (question.turns ?? []).entries()) addReferences(turn, answer.turns?.[at]);
      return false;
    });
  }
}
