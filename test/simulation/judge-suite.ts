import {
  decideDimensions,
  type JudgedCase,
  type JudgeEvidence,
  type JudgeSample,
  normalQuantile,
  planJudgeRound,
  type Random,
  seededRandom,
} from "@flipgate/analysis";

export interface Scenario {
  /** Cases in each of six categories. */
  size: number;
  /** Standard deviations: of the judge on one answer, and of the quality of one case's answers. */
  judgeNoise: number;
  answerNoise: number;
  baselineTrials: number;
  /** Whether a re-test gets a fresh answer. */
  live: boolean;
}

export const TYPICAL: Scenario = {
  size: 30,
  judgeNoise: 0.6,
  answerNoise: 0.4,
  baselineTrials: 5,
  live: true,
};

const NAMES = ["accuracy", "helpfulness", "conciseness"];
const CATEGORIES = 6;

interface Answer {
  digest: number;
  quality: number[];
}

/** One run in which every answer is reworded, and the first category's accuracy is lower by `drop`. */
function playRun(
  scenario: Scenario,
  drop: number,
  retest: boolean,
  random: Random,
): { blocked: boolean; calls: number } {
  const noise = (deviation: number): number => deviation && deviation * normalQuantile(random() || 0.5);
  let digests = 0;
  let calls = 0;
  const answer = (level: number[]): Answer => ({
    digest: ++digests,
    quality: level.map((one) => one + noise(scenario.answerNoise)),
  });
  const score = ({ digest, quality }: Answer, phase: number): JudgeSample => {
    calls += 1;
    const scores = quality.map((one) =>
      Math.min(5, Math.max(1, Math.round(one + noise(scenario.judgeNoise)))),
    );
    return { phase, digest, scores: Object.fromEntries(NAMES.map((name, at) => [name, scores[at] ?? 0])) };
  };
  const suite = Array.from({ length: CATEGORIES * scenario.size }, (_, index) => {
    const level = NAMES.map(() => 2.8 + 1.4 * random());
    const lower = level.map((one, at) => one - (at === 0 && index < scenario.size ? drop : 0));
    const old = Array.from({ length: scenario.baselineTrials }, () => answer(level));
    const planned = answer(lower);
    const item: JudgedCase = {
      entry: {
        id: String(index),
        category: `c${Math.floor(index / scenario.size)}`,
        input_hash: "",
        expect_hash: "",
      },
      now: [score(planned, 0)],
      before: old.map((one) => score(one, 0)),
      baselineAnswers: old.length,
    };
    return { item, old, planned, lower };
  });
  calls = suite.length;

  const evidence: JudgeEvidence = {
    run: "run",
    judge: "judge",
    dimensions: NAMES.map((name) => ({ name, description: name, scale: [1, 5], anchors: {} })),
    rights: new Map(NAMES.map((name) => [name, "gating"])),
    settings: retest
      ? {}
      : { retest, dimensions: Object.fromEntries(NAMES.map((name) => [name, { tolerance: 0.2 }])) },
    trials: 1,
    live: scenario.live,
    hasBaseline: true,
    rounds: 0,
    cases: suite.map(({ item }) => item),
  };
  for (let round = planJudgeRound(evidence); round; round = planJudgeRound(evidence)) {
    const phase = ++evidence.rounds;
    for (const { item, old, planned, lower } of round.cases.flatMap((id) => suite[Number(id)] ?? [])) {
      for (let trial = 0; trial < round.trials; trial++)
        item.now.push(score(scenario.live ? answer(lower) : planned, phase));
      while (item.before.length < round.baselineScores)
        item.before.push(score(old[item.before.length % old.length] ?? planned, phase));
    }
  }
  const blocked = decideDimensions(evidence).given.some(({ effect }) => effect !== "notice");
  return { blocked, calls: calls / suite.length };
}

/** The share of runs that did not pass, and their judge calls for each case. Without `retest`, a plain band of 0.2. */
export function simulateJudging(
  scenario: Scenario,
  { drop, runs, seed, retest = true }: { drop: number; runs: number; seed: string; retest?: boolean },
): { blocked: number; calls: number } {
  const random = seededRandom(`${seed} ${drop} ${JSON.stringify(scenario)}`);
  const played = Array.from({ length: runs }, () => playRun(scenario, drop, retest, random));
  return {
    blocked: played.filter(({ blocked }) => blocked).length / runs,
    calls: played.reduce((sum, { calls }) => sum + calls, 0) / runs,
  };
}
