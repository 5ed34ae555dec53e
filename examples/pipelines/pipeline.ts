// Answers many questions at once: flipgate run --exec 'node pipeline.ts' --concurrency 8
import { createInterface } from "node:readline";

interface Question {
  id: string;
  input: unknown;
  context: { chunks?: { id: string; text: string }[] };
}

/** Stands in for your pipeline: it quotes the first chunk of the frozen context. */
async function answer({ context }: Question): Promise<object> {
  const chunk = context.chunks?.[0];
  if (!chunk) throw new Error("Nothing was retrieved");
  return { text: chunk.text, cited_chunk_ids: [chunk.id] };
}

createInterface({ input: process.stdin }).on("line", async (line) => {
  const question: Question = JSON.parse(line);
  const reply = await answer(question).catch((error) => ({ error: String(error) }));
  // The id says which question this answers, so replies may come in any order.
  console.log(JSON.stringify({ ...reply, id: question.id }));
});
