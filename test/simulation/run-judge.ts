// Prints the table in docs/judges.md.
import { type Scenario, simulateJudging, TYPICAL } from "./judge-suite.ts";
import { options } from "./options.ts";

const ROWS: [string, Partial<Scenario>, retest?: boolean][] = [
  ["6 × 30 cases", {}],
  ["The same under a plain band of 0.2", {}, false],
  ["Judge noise of 1.0", { judgeNoise: 1 }],
  ["Categories of 10", { size: 10 }],
  ["Categories of 5", { size: 5 }],
  ["One-trial baseline", { baselineTrials: 1 }],
  ["One-trial baseline, categories of 10", { baselineTrials: 1, size: 10 }],
  ["Outputs uploaded once, with judge noise alone", { baselineTrials: 1, live: false, answerNoise: 0 }],
];

console.log(
  "| Suites | Harmless change | Drop of 0.2 | Drop of 0.8 | Judge calls, harmless |\n|---|---|---|---|---|",
);
for (const [name, change, retest] of ROWS) {
  const results = [0, 0.2, 0.8].map((drop) =>
    simulateJudging(
      { ...TYPICAL, ...change },
      { drop, retest, runs: options.suites ?? 1000, seed: options.seed },
    ),
  );
  const shares = results.map(({ blocked }) => `${(blocked * 100).toFixed(1)}%`);
  console.log(`| ${[name, ...shares, `${results[0]?.calls.toFixed(2)}×`].join(" | ")} |`);
}
