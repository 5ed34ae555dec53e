import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bleu, chrf, meteor, porterStem, rouge1, rouge2, rougeL, rougeLsum } from "./index.ts";
import { tokens13a } from "./tokens.ts";

describe.each(Object.entries({ rouge1, rouge2, rougeL, rougeLsum, bleu, chrf, meteor }))(
  "%s",
  (_, metric) => {
    test.each([
      ["请先轮换服务账号的密钥", "请先轮换服务账号的密码"],
      ["กรุณาเปลี่ยนรหัสผ่านของคุณก่อน", "กรุณาเปลี่ยนรหัสผ่านของคุณวันนี้"],
      ["कृपया पहले अपना पासवर्ड बदलें", "कृपया पहले अपना नाम बदलें"],
      ["Сначала смените ключ учётной записи", "Сначала смените пароль учётной записи"],
    ])("tells the same from the similar in %s", (text, similar) => {
      expect(metric(text, [text])).toBeGreaterThan(0.99);
      expect(metric(similar, [text])).toBeGreaterThan(0.2);
      expect(metric(similar, [text])).toBeLessThan(0.95);
    });

    test("treats composed and decomposed accents alike", () => {
      const text = "Le café était déjà fermé";
      expect(metric(text.normalize("NFD"), [text])).toBe(metric(text, [text]));
    });

    test("takes the reference that fits", () => {
      const text = "constructor and __proto__ are plain words";
      expect(metric(text, ["xyz", text, "qq"])).toBe(metric(text, [text]));
    });

    test("gives 0 when either side is empty", () => {
      expect([metric("", ["a b"]), metric("a b", [""]), metric("", [""]), metric("a", [])]).toEqual([
        0, 0, 0, 0,
      ]);
    });

    test("stays between 0 and 1", async () => {
      const text = fc.string({ unit: fc.constantFrom(..."ab 1.-\n密钥é😀", "\ud800"), maxLength: 30 });
      await fc.assert(
        fc.property(text, fc.array(text, { maxLength: 3 }), (candidate, references) => {
          const score = metric(candidate, references);
          return score >= 0 && score <= 1;
        }),
        { seed: 3 },
      );
    });

    test("scores 100 KB texts", () => {
      const words = Array.from({ length: 20_000 }, (_, index) => `w${(index * 7919) % 1009}`);
      const edited = words.filter((_, index) => index % 100 !== 0);
      const score = metric(edited.join(" "), [words.join(" ")]);
      expect(score).toBeGreaterThan(0.5);
      expect(score).toBeLessThan(1);
    });
  },
);

test("scores agree with the definitions on a worked example", () => {
  const [answer, references] = ["the cat sat on the mat", ["the cat is on the mat"]];
  expect(rouge1(answer, references)).toBeCloseTo(5 / 6, 12);
  expect(rouge2(answer, references)).toBeCloseTo(3 / 5, 12);
  expect(rougeL(answer, references)).toBeCloseTo(5 / 6, 12);
  expect(bleu(answer, references)).toBeCloseTo(((5 / 6) * (3 / 5) * (1 / 4) * (0.5 / 3)) ** 0.25, 12);
  expect(meteor(answer, references)).toBeCloseTo((5 / 6) * (1 - 0.5 * (2 / 5) ** 3), 12);
  expect(chrf("ab", ["abc"])).toBeCloseTo((5 * (7 / 12)) / (4 + 7 / 12), 12);
});

test("ROUGE-Lsum forgives reordered lines, and ROUGE-L does not", () => {
  expect(rougeLsum("c d\na b", ["a b\nc d"])).toBe(1);
  expect(rougeL("c d\na b", ["a b\nc d"])).toBe(0.5);
});

test("METEOR matches stems, and ROUGE does not", () => {
  expect(meteor("cats jumped", ["cat jumping"])).toBe(1 - 0.5 / 8);
  expect(rouge1("cats jumped", ["cat jumping"])).toBe(0);
});

test("13a keeps numbers and contractions whole", () => {
  expect(tokens13a("It's $1,200.50 (3-4 &amp; more).").join(" ")).toBe("It's $ 1,200.50 ( 3 - 4 & more ) .");
});

test("the stemmer follows nltk where it departs from Porter", () => {
  const words = ["dying", "ties", "died", "enjoy", "news", "hopefully", "geology", "relational", "hopping"];
  expect(words.map(porterStem).join(" ")).toBe("die tie die enjoy news hope geolog relat hop");
});

test("ROUGE-Lsum refuses more pairs of lines than it can compare quickly", () => {
  expect(rougeLsum("a\n\n".repeat(5000), ["a\n".repeat(5000)])).toBe(1);
  expect(() => rougeLsum("a\n".repeat(5001), ["a\n".repeat(5000)])).toThrow("use rougeL");
});
