import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Outbox } from "./outbox.ts";

test("however messages are lost or repeated, every job settles once and the window holds", async () => {
  await fc.assert(
    fc.property(
      fc.nat(50),
      fc.integer({ min: 1, max: 10 }),
      fc.iterator(fc.nat(2), { minLength: Number.POSITIVE_INFINITY }),
      (count, window, copies) => {
        const outbox = new Outbox<string>((job) => job, window);
        const jobs = Array.from({ length: count }, (_, index) => `job ${index}`);
        outbox.add([...jobs, ...jobs]);
        const settled: string[] = [];
        for (let now = 0; outbox.size > 0; now += 300_000) {
          const out = [...outbox.overdue(now), ...outbox.take(now)];
          expect(out.length).toBeLessThanOrEqual(window);
          for (const job of out) {
            outbox.resent(job, now);
            for (let copy = copies.next().value; copy > 0; copy--)
              settled.push(...[outbox.settle(job) ?? []].flat());
          }
        }
        expect(settled.sort()).toEqual(jobs.sort());
      },
    ),
    { seed: 3 },
  );
});

test("a job that was sent again is given twice as long", () => {
  const outbox = new Outbox<string>((job) => job, 1);
  outbox.add(["a"]);
  outbox.take(0);
  expect([outbox.overdue(4_999), outbox.overdue(5_000)]).toEqual([[], ["a"]]);
  outbox.resent("a", 5_000);
  expect([outbox.overdue(14_999), outbox.overdue(15_000)]).toEqual([[], ["a"]]);
});
