import { DEFAULT_THRESHOLDS } from "@flipgate/schema";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mean } from "../statistics/descriptive.ts";
import { normalQuantile } from "../statistics/distributions.ts";
import { seededRandom } from "../statistics/random.ts";
import { measureAgreement } from "./agreement.ts";
import { correctByLabels } from "./correction.ts";
import { countLabels } from "./labels.ts";
import { krippendorff } from "./raters.ts";
import { deriveRights } from "./rights.ts";
import { stratifiedSample } from "./sample.ts";

const scale = [1, 5];
const yardstick = { name: "accuracy", scale, passScore: 4, thresholds: DEFAULT_THRESHOLDS };
const inside = (value, [low, high]) => Number(low <= value && value <= high);

function agreementOf(pairs) {
  const answers = pairs.map(({ human, judge }, index) => ({
    run: "run",
    case_id: `case-${index}`,
    trial: 0,
    judge,
    ratings: new Map([["rater", human]]),
  }));
  return measureAgreement(answers, yardstick);
}

/** A person and a judge who both see an answer's quality through noise. The judge is half a point too kind. */
function simulate(count, random) {
  const normal = () => normalQuantile(random());
  const level = (value) => Math.min(5, Math.max(1, Math.round(value)));
  return Array.from({ length: count }, () => {
    const quality = 3.2 + normal();
    return { human: level(quality + 0.5 * normal()), judge: level(quality + 0.5 + 0.5 * normal()) };
  });
}

describe("agreement", () => {
  const perfect = Array.from({ length: 100 }, (_, index) => ({
    human: 1 + (index % 5),
    judge: 1 + (index % 5),
  }));

  test("needs a hundred answers, and is not certain even when perfect", () => {
    expect(agreementOf(perfect.slice(1))).toMatchObject({
      calibrated: false,
      shortfalls: [expect.stringContaining("99")],
    });
    const { calibrated, spearman_interval } = agreementOf(perfect);
    expect(calibrated).toBe(true);
    expect(spearman_interval[0]).toBeCloseTo(0.926, 3);
  });

  test("refuses a judge that ranks well and is far too kind", () => {
    const kind = agreementOf(perfect.map(({ human }) => ({ human, judge: 4 + (human - 1) / 4 })));
    expect(kind).toMatchObject({
      calibrated: false,
      offset: 1.5,
      shortfalls: [expect.stringContaining("kappa")],
    });
    expect(kind.spearman).toBeCloseTo(1);
    expect(kind.wrong_passes).toMatchObject({ count: 60, of: 60 });
    expect(kind.confusion.counts[0]).toEqual([0, 0, 0, 20, 0]);
    expect(kind.worst.map(({ human }) => human)).toEqual(Array(10).fill(1));
  });

  test("has intervals that cover the truth about 95 times in 100", () => {
    const random = seededRandom("coverage");
    const truth = agreementOf(simulate(8_000, random));
    const samples = Array.from({ length: 200 }, () => agreementOf(simulate(100, random)));
    for (const figure of ["spearman", "kendall_tau_b", "kappa_quadratic", "offset"]) {
      const covered = mean(samples.map((sample) => inside(truth[figure], sample[`${figure}_interval`])));
      expect(covered, figure).toBeGreaterThan(0.91);
      expect(covered, figure).toBeLessThan(0.99);
    }
  });

  test("gives no NaN, whatever the scores", async () => {
    const score = fc.integer({ min: 1, max: 5 });
    await fc.assert(
      fc.property(
        fc.array(fc.record({ human: score, judge: fc.option(score, { nil: undefined }) })),
        (pairs) => {
          JSON.stringify(agreementOf(pairs), (key, value) => {
            if (typeof value === "number") expect(Number.isFinite(value), key).toBe(true);
            return value;
          });
        },
      ),
      { seed: 1 },
    );
  });

  test("among raters is Krippendorff's alpha, with any number of raters an item", () => {
    // From the definition, the observed disagreement is 4/7 and the expected one 6.
    const units = [
      [1, 1],
      [2, 3],
      [5, 5, 4],
    ];
    expect(krippendorff(units)).toBeCloseTo(1 - 4 / 7 / 6);
    expect(krippendorff([[3, 3]])).toBeNull();
  });
});

test("a label on another scale is set aside, and a rater's latest score for an answer stands", () => {
  const label = {
    run: "one",
    case_id: "a",
    trial: 0,
    fingerprint: "f",
    rater: "__proto__",
    dimension: "accuracy",
    score: 2,
    scale: "1..5",
    tuning: false,
    model_labelled: null,
    created_at: "2027-01-01",
  };
  const labels = [
    { ...label, run: "two", score: 4, created_at: "2027-01-02" },
    label,
    { ...label, rater: "other", scale: "1..10" },
  ];
  const { answers, set_aside } = countLabels(labels, yardstick, { tuned: new Set(), models: new Set() });
  expect(answers.map(({ ratings }) => [...ratings])).toEqual([[["__proto__", 4]]]);
  expect(set_aside.other_scale).toBe(1);
});

test("a corrected mean and pass rate cover the truth that the judge alone misses", () => {
  const random = seededRandom("correction");
  const everyone = simulate(50_000, random);
  const truth = {
    mean: mean(everyone.map(({ human }) => human)),
    pass_rate: mean(everyone.map(({ human }) => Number(human >= 4))),
  };
  const samples = Array.from({ length: 300 }, () =>
    correctByLabels(
      simulate(600, random).map((answer, index) => (index < 100 ? answer : { judge: answer.judge })),
      scale,
      4,
    ),
  );
  for (const figure of ["mean", "pass_rate"]) {
    const found = samples.map((sample) => sample[figure]);
    expect(mean(found.map(({ interval }) => inside(truth[figure], interval))), figure).toBeGreaterThan(0.93);
    expect(mean(found.map(({ judged, interval }) => inside(judged, interval))), figure).toBeLessThan(0.1);
  }
  // The labels alone would give about 0.43.
  expect(mean(samples.map(({ mean: { interval } }) => interval[1] - interval[0]))).toBeLessThan(0.35);
});

describe("a stratified sample", () => {
  test("gives each stratum its share to within one item, and repeats none", async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.nat(4), { minLength: 1, maxLength: 300, size: "max" }),
        fc.integer({ min: 1, max: 200 }),
        (strata, size) => {
          const drawn = stratifiedSample([...strata.keys()], size, (index) => String(strata[index]), "seed");
          expect(new Set(drawn).size).toBe(Math.min(size, strata.length));
          for (const [stratum, members] of Map.groupBy(strata, Number)) {
            const share = (members.length * drawn.length) / strata.length;
            expect(Math.abs(drawn.filter((index) => strata[index] === stratum).length - share)).toBeLessThan(
              1,
            );
          }
        },
      ),
      { seed: 1 },
    );
  });

  test("gives an item of a small stratum the same chance as any other", () => {
    const items = [...Array(10).keys()];
    const draws = Array.from({ length: 1_000 }, (_, seed) =>
      stratifiedSample(items, 3, (item) => String(item === 0), String(seed)),
    );
    for (const item of items)
      expect(mean(draws.map((drawn) => Number(drawn.includes(item))))).toBeCloseTo(0.3, 1);
  });
});

describe("the right to gate", () => {
  const standing = (history, hash, dimensions = ["accuracy"]) => {
    const events = history.map((entry) => ({
      dimension: "accuracy",
      event: entry.split(" ")[0],
      judge_hash: entry.split(" ")[1],
      reason: "",
    }));
    return deriveRights(events, hash, dimensions)[0]?.standing;
  };

  test.each([
    [[], "v1", "advisory"],
    [["refused v1"], "v1", "advisory"],
    [["granted v1"], "v1", "gating"],
    [["granted v1"], "v2", "lapsed"],
    [["granted v1", "refused v2"], "v1", "gating"],
    [["granted v1", "drifted v1"], "v1", "lapsed"],
    [["granted v1", "drifted v1", "granted v1"], "v1", "gating"],
    [["granted v1", "retired v2"], "v1", "advisory"],
    [["granted v1", "retired v1", "granted v2"], "v2", "gating"],
  ])("after %j, %s is %s", (history, hash, wanted) => {
    expect(standing(history, hash)).toBe(wanted);
  });

  test("never drops out without a retirement, even when the dimension leaves the rubric", async () => {
    const hash = fc.constantFrom("v1", "v2");
    const entry = fc
      .tuple(fc.constantFrom("granted", "refused", "drifted"), hash)
      .map((parts) => parts.join(" "));
    await fc.assert(
      fc.property(fc.array(entry), hash, (later, current) => {
        expect(["gating", "lapsed"]).toContain(standing(["granted v1", ...later], current));
        expect(standing(["granted v1", ...later], current, [])).toBe("lapsed");
      }),
      { seed: 1 },
    );
  });
});
