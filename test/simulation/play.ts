import { decide, type Evidence, planRetests, type Random } from "@flipgate/analysis";
import { type BaselineCase, emptyTally, type GateSettings, type Tally, type Verdict } from "@flipgate/schema";
import type { SimulatedCase } from "./suite.ts";

function tryCase({ chance }: SimulatedCase, trials: number, random: Random): Tally {
  const tally = emptyTally();
  for (let trial = 0; trial < trials; trial++) tally[random() < chance ? "passed" : "failed"]++;
  return tally;
}

export function recordBaseline(suite: SimulatedCase[], trials: number, random: Random): BaselineCase[] {
  return suite.map((item) => ({
    id: item.id,
    category: item.category,
    input_hash: "input",
    expect_hash: "expect",
    run: "baseline",
    tally: tryCase(item, trials, random),
  }));
}

export interface Played {
  verdict: Verdict;
  /** As a multiple of the planned calls. */
  calls: number;
  rounds: number;
}

/** One gated run, driven as the Worker drives it: a trial of each case, re-tests until none is wanted, a verdict. */
export function play(
  suite: SimulatedCase[],
  baseline: BaselineCase[],
  settings: GateSettings,
  random: Random,
): Played {
  const cases = baseline.map((entry, index) => {
    const item = suite[index] as SimulatedCase;
    return { item, entry, baseline: entry, phases: [tryCase(item, 1, random)] };
  });
  const evidence: Evidence = {
    run: "simulated",
    settings,
    trials: 1,
    live: true,
    rounds: 0,
    cases,
    hasBaseline: true,
    removed: [],
    given: [],
  };
  let calls = cases.length;
  for (let round = planRetests(evidence); round.length > 0; round = planRetests(evidence)) {
    const wanted = new Map(round.map(({ case_id, trials }) => [case_id, trials]));
    for (const { item, phases } of cases) {
      const trials = wanted.get(item.id) ?? 0;
      phases.push(tryCase(item, trials, random));
      calls += trials;
    }
    evidence.rounds++;
  }
  return { verdict: decide(evidence).verdict, calls: calls / cases.length, rounds: evidence.rounds };
}
