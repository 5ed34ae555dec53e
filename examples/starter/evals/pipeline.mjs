// A stand-in for your pipeline: it quotes the first retrieved chunk. Replace `answer` with a call to your own.
import { createInterface } from "node:readline";

async function answer({ input, context }) {
  const [chunk] = context.chunks ?? [];
  if (!chunk) return { text: "I can't help with that.", refused: true };
  return { text: `You asked: ${input} ${chunk.text}`, cited_chunk_ids: [chunk.id] };
}

for await (const line of createInterface({ input: process.stdin })) {
  const question = JSON.parse(line);
  console.log(JSON.stringify({ id: question.id, ...(await answer(question)) }));
}
