import { z } from "zod";
import { Count, Rate } from "../primitives.ts";

export const Needle = z.union([z.string().min(1), z.strictObject({ word: z.string().min(1) })]);
export type Needle = z.infer<typeof Needle>;

export const METRICS = [
  "rouge1",
  "rouge2",
  "rougeL",
  "rougeLsum",
  "bleu",
  "chrf",
  "meteor",
  "similarity",
  "bertscore",
] as const;
export const Metric = z.enum(METRICS);
export type Metric = z.infer<typeof Metric>;

export const Checks = z
  .strictObject({
    must_include: z.array(Needle),
    must_not_include: z.array(Needle),
    min_words: Count,
    max_words: Count,
    must_cite_sources: z.boolean(),
    refusal_ok: z.boolean(),
    must_refuse: z.boolean(),
    min_score: z.partialRecord(Metric, Rate),
  })
  .partial();
export type Checks = z.infer<typeof Checks>;

export const Expect = Checks.extend({ stages: z.record(z.string().min(1), Checks).optional() }).meta({
  id: "Expect",
});
export type Expect = z.infer<typeof Expect>;
