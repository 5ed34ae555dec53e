import { type BaselineCase, type CaseEntry, type Decision, emptyTally, type Tally } from "@flipgate/schema";
import { decide } from "./decide.ts";
import type { CaseEvidence, Evidence } from "./evidence.ts";
import { planRetests } from "./plan.ts";

/** Trials as letters: `p` passed, `f` failed, `e` errored, `r` refused and passed, `x` refused and failed. */
export function tally(trials: string, figures: Partial<Tally> = {}): Tally {
  const count = (letters: string) => [...trials].filter((letter) => letters.includes(letter)).length;
  return {
    ...emptyTally(),
    passed: count("pr"),
    failed: count("fx"),
    errors: count("e"),
    refused: count("rx"),
    ...figures,
  };
}

export function baselineCase(id: string, trials: string, entry: Partial<BaselineCase> = {}): BaselineCase {
  return {
    id,
    category: "policy",
    input_hash: "input",
    expect_hash: "expect",
    run: "base",
    tally: tally(trials),
    ...entry,
  };
}

export interface Script extends Partial<Omit<CaseEvidence, "entry" | "baseline">> {
  /** The baseline's trials. A new case has none. */
  before?: string;
  /** This run's trials in order, the last of which repeats for ever. Empty for a skipped case. */
  now: string;
  entry?: Partial<CaseEntry>;
  /** Where the baseline's case differs from `entry`. */
  was?: Partial<BaselineCase>;
  figures?: Partial<Tally>;
}

export function times(count: number, script: Script): Script[] {
  return Array.from({ length: count }, () => script);
}

export interface Gated extends Decision {
  evidence: Evidence;
  retests: number;
  codes: string[];
}

/** Plays scripted cases through every round. Their ids are c0, c1 and so on. */
export function gate(scripts: Script[], options: Partial<Evidence> = {}): Gated {
  const trials = options.trials ?? 1;
  const cases = scripts.map(({ before, now, entry, was, figures, ...rest }, index) => {
    let used = 0;
    const next = (count: number) => Array.from({ length: count }, () => now[used++] ?? now.at(-1)).join("");
    return {
      next,
      entry: baselineCase(`c${index}`, "", entry),
      baseline: before === undefined ? undefined : baselineCase(`c${index}`, before, { ...entry, ...was }),
      phases: [tally(next(trials), figures)],
      ...rest,
    };
  });
  const evidence: Evidence = {
    run: "run_1",
    settings: {},
    trials,
    live: true,
    rounds: 0,
    cases,
    hasBaseline: true,
    removed: [],
    given: [],
    ...options,
  };
  let retests = 0;
  for (let round = planRetests(evidence); round.length > 0; round = planRetests(evidence)) {
    const wanted = new Map(round.map((retest) => [retest.case_id, retest.trials]));
    for (const { entry, phases, next } of cases) phases.push(tally(next(wanted.get(entry.id) ?? 0)));
    for (const retest of round) retests += retest.trials;
    evidence.rounds++;
  }
  const decision = decide(evidence);
  return { ...decision, evidence, retests, codes: decision.reasons.map(({ code }) => code) };
}
