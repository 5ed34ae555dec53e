import { seededRandom } from "@flipgate/analysis";
import { paginate } from "@flipgate/client";
import { renderCalibration, renderComparison } from "@flipgate/reports";
import { inputText, type LabelRequest, type ReviewItem } from "@flipgate/schema";
import { followStudy } from "../studies/follow.ts";
import { print } from "../terminal.ts";
import { JUDGE_TARGET, onScale, RUBRIC, relevanceOf } from "./judge.ts";
import { PROMPTS } from "./prompts.ts";
import type { Step } from "./story.ts";

const NAME = "reviewer";
const RATERS = ["simulated-rater-1", "simulated-rater-2"];

const NOTICE = `The judge is simulated, and the labels are simulated too: a program made them, and no person did.
They show how the report reads and prove nothing. In your project, only people's labels may count.`;

/** Follows the judge on relevance, with noise, and goes by the greeting for courtesy. */
function simulateLabel(
  run: string,
  rater: string,
  { case_id, trial, input, answer }: ReviewItem,
): LabelRequest {
  const random = seededRandom([rater, case_id, answer.text].join());
  const noisy = (score: number): number => onScale(score + 2.4 * (random() - 0.5));
  const greeted = [PROMPTS.shorter, PROMPTS.original, PROMPTS.friendlier].findIndex(({ greeting }) =>
    answer.text.startsWith(greeting),
  );
  const relevance = noisy(relevanceOf(inputText(input), answer.text));
  return { run, case_id, trial, rater, scores: { relevance, courtesy: noisy([2, 4, 5][greeted] ?? 3) } };
}

export const CALIBRATION: Step = {
  title: "A judge must earn the right to block. It should earn it for relevance, and not for courtesy",
  async play({ client, project }) {
    print(NOTICE);
    await client.putJudge({ project, name: NAME, body: { target: JUDGE_TARGET, rubric: RUBRIC } });
    for (const { id: run } of (await client.listRuns({ project })).items.reverse()) {
      const { id } = await client.createReviewQueue({ project, body: { run, judge: NAME } });
      const items = await paginate((query) => client.listReviewItems({ project, id, query }));
      const labels = RATERS.flatMap((rater) => items.map((item) => simulateLabel(run, rater, item)));
      await client.addLabels({ project, body: labels });
    }
    const started = await client.calibrateJudge({ project, name: NAME, body: {} });
    const calibration = await followStudy(started, (call) =>
      client.getCalibration({ project, name: NAME, ...call }),
    );
    print(`\n${renderCalibration(calibration)}`);
    const standings = calibration.dimensions.map(({ standing }) => standing).join(" and ");
    if (standings !== "gating and advisory") throw new Error(`The dimensions are ${standings}`);
  },
};

export const COMPARISON: Step = {
  title: "The simulated judge likes long answers. Comparing two prompts with it should give that away",
  async play({ client, project }) {
    const { items } = await client.listRuns({ project });
    const [a = "", b = ""] = ["friendlier", "original"].map(
      (version) => items.find((run) => run.prompt_version === version)?.id,
    );
    const started = await client.compareRuns({ project, body: { a, b, judge: NAME } });
    const comparison = await followStudy(started, (call) => client.getComparison({ project, ...call }));
    print(renderComparison(comparison));
    if (!comparison.warnings.some(({ code }) => code === "length_confounded"))
      throw new Error("The comparison should warn that length explains the lead");
  },
};
