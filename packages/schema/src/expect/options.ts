import { z } from "zod";

export const Phrase = z.string().min(1);

export const Word = Phrase.describe("A word or phrase, matched in any case and only as whole words");

export const Needle = z
  .union([Phrase, z.strictObject({ word: Word })])
  .describe('A substring in any case, or { "word": … } for whole words only');
export type Needle = z.infer<typeof Needle>;
