import * as fc from "fast-check";
import { expect, test } from "vitest";
import { INSTRUCTION, question } from "../questions.fixture.ts";
import { sampleLog } from "./sample.ts";

const log = (count, category = "a") =>
  Array.from({ length: count }, (_, seed) => ({ category, input: question(seed) }));
const inputs = async (requests, options = {}) =>
  (await sampleLog(() => requests, { perCategory: 10, seed: "1", ...options })).map(({ input }) => input);

test("a longer log replaces cases only with new requests, and its order does not matter", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 400 }),
      fc.nat(200),
      fc.string(),
      async (size, growth, seed) => {
        const [before, after] = [
          await inputs(log(size), { seed }),
          await inputs(log(size + growth), { seed }),
        ];
        const old = after.filter((input) => log(size).some((request) => request.input === input));
        expect(old).toEqual(before.slice(0, old.length));
        expect(after).toHaveLength(Math.min(10, size + growth));
        expect(await inputs(log(size + growth).reverse(), { seed })).toEqual(after);
      },
    ),
    { seed: 1, numRuns: 15 },
  );
});

test("another seed draws another sample, and each category gets its own share", async () => {
  expect(await inputs(log(300), { seed: "2" })).not.toEqual(await inputs(log(300)));
  expect(await inputs([...log(300), ...log(3, "__proto__")])).toHaveLength(13);
});

test("rare questions are found behind thousands of variants of a common one", async () => {
  const common = Array.from({ length: 3000 }, (_, at) => ({
    category: "a",
    input: `Where on earth is the parcel that I ordered from your shop last week, reference ${at.toString(36)}`,
  }));
  const sampled = await inputs([...common, ...log(6)]);
  expect(sampled).toHaveLength(7);
});

test("questions inside one long template are not near-duplicates", async () => {
  expect(
    await inputs(log(200).map((request) => ({ ...request, input: INSTRUCTION + request.input }))),
  ).toHaveLength(10);
});

test("gives drafts with frozen chunks, redacted at every depth", async () => {
  const request = {
    category: "a",
    input: "I am ann@example.com, customer C-991",
    context: {
      user: { password: "hunter22x", phone: 4155550123, tier: 2 },
      chunks: [{ id: "c", text: "Card 4111 1111 1111 1111" }],
    },
  };
  const [item] = await sampleLog(() => [request], { perCategory: 1, seed: "", patterns: ["C-\\d+"] });
  expect(item).toMatchObject({
    draft: true,
    input: "I am <email>, customer <redacted>",
    context: {
      user: { password: "<credential>", phone: "<phone>", tier: 2 },
      chunks: [{ id: "c", text: "Card <card>" }],
    },
  });
});
