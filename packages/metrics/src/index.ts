export { bleu } from "./bleu.ts";
export { chrf } from "./chrf.ts";
export { bertScore, cosineSimilarity } from "./embeddings.ts";
export { meteor } from "./meteor.ts";
export { porterStem } from "./porter.ts";
export { rouge1, rouge2, rougeL, rougeLsum } from "./rouge.ts";
export type { TextMetric } from "./score.ts";
export { segments, UNSPACED } from "./segments.ts";
