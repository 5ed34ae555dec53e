import { allOf, type Check, type Finding, fail, PASS, unknown } from "../check.ts";
import { reportedIds } from "../sources.ts";
import { list, quote } from "../wording.ts";

function checkShare(name: string, share: number, min: number, detail: string): Finding {
  return share >= min ? PASS : fail(`${name} is ${Number(share.toFixed(3))}, below ${min}: ${detail}`);
}

export const retrieval: Check<"retrieval"> = {
  run(subject, { chunk_ids, min_recall = 1, min_precision = 0, k }) {
    // The frozen chunks say what was retrieved once, not what this pipeline retrieves.
    const reported = reportedIds(subject);
    if (!reported) return unknown("The output has neither retrieved_chunk_ids nor retrieved_chunks");
    const retrieved = new Set([...new Set(reported)].slice(0, k));
    const relevant = new Set(chunk_ids);
    const hits = relevant.intersection(retrieved).size;
    const missed = list([...relevant.difference(retrieved)], quote);
    const extra = list([...retrieved.difference(relevant)], quote) || "nothing";
    const recall = hits / relevant.size;
    const finding = allOf([
      checkShare("Recall", recall, min_recall, `missed ${missed}`),
      checkShare("Precision", hits / Math.max(1, retrieved.size), min_precision, `retrieved ${extra}`),
    ]);
    return { ...finding, score: recall };
  },
  ignoresText: true,
};
