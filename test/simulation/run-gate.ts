// Prints the table in docs/gate.md.
import { options } from "./options.ts";
import { type Figures, measure, measureUnluckiest, type Study } from "./study.ts";

const standard: Study = { seed: options.seed, suites: options.suites ?? 2000 };

const SETTINGS: [string, Partial<Study>][] = [
  ["6 × 30 cases, 10% flaky", {}],
  ["25% flaky", { shape: { flaky: 0.25 } }],
  ["Categories of 10", { shape: { size: 10 } }],
  ["Categories of 300", { shape: { size: 300 } }],
  ["One-trial baseline", { baselineTrials: 1 }],
];
const plain = { retest: false };
const share = ({ blocked }: Figures) => `${(blocked * 100).toFixed(1)}%`;

function printRow(name: string, rule: string, figures: (change: Parameters<typeof measure>[1]) => Figures) {
  const [harmless, broken, worse] = [figures("harmless"), figures("oneBroken"), figures("categoryWorse")];
  const cells = [name, rule, share(harmless), share(broken), share(worse)];
  console.log(`| ${cells.join(" | ")} | ${harmless.calls.toFixed(2)}× | ${harmless.rounds.toFixed(1)} |`);
  return { harmless, broken, worse };
}

console.log(
  `${standard.suites} suites a row, seed "${standard.seed}". Shares are of runs that did not pass.\n`,
);
console.log(
  "| Suites | Rule | Harmless change | One case broken | One category 20% worse | Calls, harmless | Rounds, harmless |",
);
console.log("|---|---|---|---|---|---|---|");
const [defaults] = SETTINGS.map(([name, study]) => {
  const row = printRow(name, "Re-test", (change) => measure({ ...standard, ...study }, change));
  printRow("", "Plain", (change) => measure({ ...standard, ...study, settings: plain }, change));
  return row;
});
const unluckiest = measureUnluckiest(standard, 20);
console.log(
  `\nThe unluckiest 1% of baselines block ${share(unluckiest)} of harmless changes, at ${unluckiest.calls.toFixed(2)}× the calls.`,
);

const met =
  defaults !== undefined &&
  defaults.harmless.blocked <= 0.01 &&
  defaults.broken.blocked >= 0.95 &&
  defaults.worse.blocked >= 0.9 &&
  defaults.harmless.calls <= 1.25;
if (!met) {
  console.error("The first row misses a target: at most 1%, at least 95%, at least 90%, at most 1.25×.");
  process.exitCode = 1;
}
