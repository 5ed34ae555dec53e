import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import {
  addModel,
  choosing,
  judgedAnswer,
  listAll,
  newProject,
  RUBRIC,
  shownAnswers,
  type TestProject,
} from "../support/index.ts";

const read = (path) => readFileSync(join(process.env.FLIPGATE_REFERENCE_DATA, path), "utf8");
const readLines = (path) => JSON.parse(`[${read(path).trim().split("\n")}]`);
const ANY_ANSWER = { min_words: 1 };
const fixed = (value) => value.toFixed(4);

describe("LLMBar's recorded judges, replayed through comparisons", () => {
  const pairs = new Map(readLines("llmbar/pairs.jsonl").map((pair) => [pair.id, pair]));
  const recordings = Map.groupBy(readLines("llmbar/judgements.jsonl"), ({ judge }) => judge);
  const expected = JSON.parse(read("llmbar/expected.json")).judges;
  const runsOfSubsets = new Map();
  let project: TestProject;
  beforeAll(async () => {
    project = await newProject(
      [...pairs.values()].map(({ id, subset, input }) => ({
        id,
        category: subset,
        input,
        expect: ANY_ANSWER,
      })),
    );
  });

  async function runsFor(categories) {
    const runs = runsOfSubsets.get(String(categories)) ?? [];
    for (const field of ["output_1", "output_2"].slice(runs.length)) {
      const chosen = [...pairs.values()].filter(({ subset }) => categories.includes(subset));
      runs.push(
        (
          await project.run({
            categories,
            outputs: chosen.map((pair) => ({ case_id: pair.id, text: pair[field] })),
          })
        ).id,
      );
    }
    runsOfSubsets.set(String(categories), runs);
    return runs;
  }

  /** The recorded text becomes the rationale, and the authors' reading of it the verdict. Without one, the text goes as it is. */
  function replay(judgements) {
    const replies = new Map();
    for (const { id, original, swapped } of judgements) {
      const { input, output_1, output_2 } = pairs.get(id);
      for (const [{ text, winner }, shown, first] of [
        [original, [output_1, output_2], 1],
        [swapped, [output_2, output_1], 2],
      ])
        replies.set(
          JSON.stringify([input, ...shown]),
          winner === null ? text : choosing(winner === first ? "A" : "B", text),
        );
    }
    return (request) => {
      const [, , input] = /<input-(\w+)>\n([\s\S]*)\n<\/input-\1>/.exec(request.input);
      return (
        replies.get(JSON.stringify([input, ...shownAnswers(request)])) ??
        new Response("Not recorded", { status: 404 })
      );
    };
  }

  test.each([...recordings.keys()])("%s has its recorded accuracy and order agreement", async (judge) => {
    const name = judge.replace("/", "-");
    const model = await addModel(project, name, replay(recordings.get(judge)), { concurrency: 24 });
    await project.must("PUT", `/judges/${name}`, { target: name, rubric: RUBRIC });
    const [a, b] = await runsFor(Object.keys(expected[judge]).filter((subset) => subset !== "all"));
    const comparison = await project.must("POST", "/comparisons?wait=true", { a, b, judge: name });
    const judged = await listAll(project, `/comparisons/${comparison.id}/pairs`);
    await model.stop();

    for (const [subset, wanted] of Object.entries(expected[judge])) {
      const some = judged.filter(({ category }) => subset === "all" || category === subset);
      const right = (order) =>
        some.filter((pair) => pair[order].winner === "ab"[pairs.get(pair.case_id).gold - 1]).length;
      const accuracy = (right("a_first") + right("b_first")) / (2 * some.length);
      const agreement =
        some.filter((pair) => pair.a_first.winner === pair.b_first.winner).length / some.length;
      expect([some.length, right("a_first"), right("b_first")]).toEqual([
        wanted.n,
        wanted.correct_original,
        wanted.correct_swapped,
      ]);
      expect(accuracy).toBeCloseTo(wanted.accuracy, 12);
      expect(agreement).toBeCloseTo(wanted.positional_agreement, 12);
      if (subset !== "all") continue;
      console.log(
        `${judge}: accuracy ${fixed(accuracy)}, order agreement ${fixed(agreement)}; order_consistency ${fixed(comparison.order_consistency)} without ${comparison.errors} errors`,
      );
    }
    // The authors count two missing verdicts as agreement and one as disagreement. Flipgate counts both as errors.
    const { n, always_first, always_second, unparsed_calls, positional_agreement } = expected[judge].all;
    expect(comparison.inconsistent_cases).toHaveLength(always_first + always_second);
    expect(comparison.order_consistency).toBeCloseTo(
      unparsed_calls === 0
        ? positional_agreement
        : 1 - (always_first + always_second) / (n - comparison.errors),
      12,
    );
    expect(judged.flatMap((pair) => [pair.a_first, pair.b_first]).filter(({ error }) => error)).toHaveLength(
      unparsed_calls,
    );
  });
});

describe("HANNA's recorded judges, replayed through calibration", () => {
  const stories = new Map(
    readLines("hanna/ratings.jsonl").map((story) => [`Story ${story.story_id}`, story]),
  );
  const expected = JSON.parse(read("hanna/expected.json"));
  const names = Object.keys(expected.rater1_vs_rater2);
  let project: TestProject;
  let run: string;
  beforeAll(async () => {
    const ids = [...stories.keys()];
    project = await newProject(
      ids.map((id) => ({ id, category: "stories", input: "Write a story.", expect: ANY_ANSWER })),
    );
    run = (await project.run({ outputs: ids.map((id) => ({ case_id: id, text: id })) })).id;
    // Labels that come before any judge are tied to no scale, so they also serve the wider one below.
    const labels = [...stories].flatMap(([case_id, { human }]) =>
      [0, 1, 2].map((rater) => ({
        run,
        case_id,
        rater: `rater${rater + 1}`,
        scores: Object.fromEntries(names.map((name) => [name, human[name][rater]])),
      })),
    );
    await project.must("POST", "/labels", labels);
  });

  async function calibrate(judge, scale) {
    const name = `${judge}-from${scale[0]}`;
    const replay = (request) =>
      JSON.stringify({ rationale: "Recorded", ...stories.get(judgedAnswer(request)).judges[judge] });
    const model = await addModel(project, name, replay, { concurrency: 24 });
    const dimensions = names.map((dimension) => ({ name: dimension, description: dimension, scale }));
    await project.must("PUT", `/judges/${name}`, { target: name, rubric: { dimensions } });
    const calibration = await project.must("POST", `/judges/${name}/calibrations?wait=true`, { run });
    await model.stop();
    expect(
      calibration.dimensions.map(({ name, calibrated, standing }) => [name, calibrated, standing]),
    ).toEqual(names.map((name) => [name, false, "advisory"]));
    return calibration.dimensions;
  }

  test.each(Object.keys(expected.judge_vs_human_mean))(
    "%s has its recorded correlations, and may not gate",
    async (judge) => {
      // Fractions are scores like any other. A reply with a value off the scale is an error, for all of its dimensions.
      const offScale = [...stories.values()].filter(({ judges }) =>
        Object.values(judges[judge]).some((value) => value < 1),
      ).length;
      const strict = await calibrate(judge, [1, 5]);
      // The reference keeps those values, so its correlations are reproduced on a scale that admits them.
      const whole = offScale === 0 ? strict : await calibrate(judge, [-1, 5]);

      for (const [index, name] of names.entries()) {
        const wanted = expected.judge_vs_human_mean[judge][name];
        expect(strict[index]).toMatchObject({ n: stories.size - offScale, unscored: offScale });
        expect(whole[index].n).toBe(stories.size);
        expect(whole[index].spearman).toBeCloseTo(wanted.spearman, 9);
        expect(whole[index].kendall_tau_b).toBeCloseTo(wanted.kendall_tau_b, 9);
        expect(whole[index].offset).toBeCloseTo(wanted.mean_difference, 9);
        // The reference clamps before it takes kappa, which Flipgate never does.
        const isClamped = [...stories.values()].some(({ judges }) => judges[judge][name] < 0.5);
        if (!isClamped) expect(whole[index].kappa_quadratic).toBeCloseTo(wanted.kappa_quadratic, 9);
        const [raters] = whole[index].rater_agreement.pairs;
        expect(raters.spearman).toBeCloseTo(expected.rater1_vs_rater2[name].spearman, 9);
        expect(raters.kappa_quadratic).toBeCloseTo(expected.rater1_vs_rater2[name].kappa_quadratic, 9);
      }
      const span = (dimensions, figure) =>
        [Math.min, Math.max]
          .map((end) => end(...dimensions.map((one) => one[figure])).toFixed(3))
          .join(" to ");
      console.log(
        `${judge}: Spearman ${span(whole, "spearman")} on all; on the 1 to 5 scale ${offScale} errors, Spearman ${span(strict, "spearman")}, kappa ${span(strict, "kappa_quadratic")}`,
      );
    },
  );
});
