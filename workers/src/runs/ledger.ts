import { type CaseEvidence, type Evidence, scored } from "@flipgate/analysis";
import type { Reason, Tally } from "@flipgate/schema";
import {
  ANSWER,
  type ResultKey,
  type ResultRow,
  type RunRecord,
  readManifest,
  readResults,
  readSelection,
  readSnapshot,
  type SnapshotCase,
  type StoredEntry,
  type Team,
} from "@flipgate/store";
import { isRunnable } from "./selection.ts";
import { addTallies, NOTHING, tallyOf } from "./tallies.ts";

/** The scorers that keep a case comparable when only its expectations have changed. */
export const BASELINE_RESCORED = "baseline_rescored";
export const OLD_EXPECTATIONS = "old_expectations";

const MOST_IDS_IN_A_QUERY = 1_000;

export interface LedgerCase extends CaseEvidence {
  entry: StoredEntry;
  baseline?: SnapshotCase;
  /** For each scorer and phase, a bit for each trial that has its result. */
  recorded: Record<string, number>;
  calls: number;
}

function unanswered(): Omit<LedgerCase, "entry"> {
  return {
    phases: [NOTHING],
    recorded: {},
    calls: 0,
    reason: undefined,
    baselineRescored: undefined,
    underOldExpectations: undefined,
  };
}

function upTo(phases: Tally[], last: number): Tally[] {
  return phases.length > last
    ? phases
    : Array.from({ length: last + 1 }, (_, phase) => phases[phase] ?? NOTHING);
}

export function hasResult(
  { recorded }: LedgerCase,
  { scorer, phase, trial }: Omit<ResultKey, "case_id">,
): boolean {
  return ((recorded[`${scorer}/${phase}`] ?? 0) & (1 << trial)) !== 0;
}

export function hasNewExpectations({ entry, baseline }: LedgerCase): boolean {
  return baseline?.input_hash === entry.input_hash && baseline.expect_hash !== entry.expect_hash;
}

/** A run's cases beside their baseline, with the results that D1 holds added up. */
export class Ledger {
  readonly cases = new Map<string, LedgerCase>();
  readonly run: RunRecord;
  /** The last round of re-tests that has any result. */
  rounds = 0;
  private readonly team: Team;
  private readonly removed: SnapshotCase[];

  /** `against` stands in for the run's own baseline; null is none. */
  static async open(team: Team, run: RunRecord, against?: SnapshotCase[] | null): Promise<Ledger> {
    const [{ entries }, baseline, selection] = await Promise.all([
      readManifest(team, run.project, run.facts.dataset.hash),
      against === undefined ? readSnapshot(team, run.project, run.plan.snapshot) : (against ?? []),
      run.facts.partial ? readSelection(team, run.plan.origin) : undefined,
    ]);
    const ledger = new Ledger(
      team,
      run,
      entries.filter((entry) => isRunnable(entry, run.plan.unchecked)),
      baseline,
      selection && new Set(selection),
    );
    await ledger.refresh();
    return ledger;
  }

  private constructor(
    team: Team,
    run: RunRecord,
    entries: StoredEntry[],
    baseline: SnapshotCase[],
    selection?: Set<string>,
  ) {
    this.team = team;
    this.run = run;
    const unmatched = new Map(baseline.map((item) => [item.id, item]));
    const quarantined = new Set(run.plan.quarantined);
    for (const entry of entries) {
      const before = unmatched.get(entry.id);
      if (!selection || selection.has(entry.id)) {
        this.cases.set(entry.id, {
          entry,
          baseline: before,
          quarantined: quarantined.has(entry.id),
          ...unanswered(),
        });
      }
      // A case that has lost its checks no longer guards what it did.
      if (!entry.draft || before?.draft) unmatched.delete(entry.id);
    }
    // A case that never had checks is missed only where a judge gates.
    const gates =
      run.plan.unchecked && run.plan.judging?.rights.some(([, standing]) => standing === "gating");
    this.removed = [...unmatched.values()].filter((item) => isRunnable(item, gates));
  }

  /** Reads again the results of these cases, or of all. */
  async refresh(changed?: ReadonlySet<string>): Promise<void> {
    const ids = changed && changed.size <= MOST_IDS_IN_A_QUERY ? [...changed] : undefined;
    const items = ids ? ids.flatMap((id) => this.cases.get(id) ?? []) : [...this.cases.values()];
    for (const item of items) Object.assign(item, unanswered());
    for (const scorer of items.some(hasNewExpectations)
      ? [ANSWER, BASELINE_RESCORED, OLD_EXPECTATIONS]
      : [ANSWER]) {
      for await (const rows of readResults(this.team, this.run.id, scorer, ids))
        for (const row of rows) this.add(row);
    }
  }

  evidence(more: { given?: Reason[]; stoppedEarly?: boolean } = {}): Evidence {
    const { id, facts, plan } = this.run;
    // Cases that have no checks are the judge's alone, and must not swell a pass rate.
    const cases = [...this.cases.values()].filter(({ entry }) => !entry.draft);
    for (const item of cases) item.phases = upTo(item.phases, this.rounds);
    return {
      run: id,
      settings: plan.gate,
      trials: facts.trials,
      live: facts.source !== "outputs",
      rounds: this.rounds,
      cases,
      hasBaseline: facts.baseline !== null,
      removed: this.removed,
      trialsForNewCases: plan.trialsForNewCases,
      stoppedEarly: more.stoppedEarly,
      given: [...plan.given, ...(more.given ?? [])],
    };
  }

  /** The run as a baseline. Re-tests are left out, since only the cases that looked bad got them. */
  snapshot(): SnapshotCase[] {
    return [...this.cases.values()].map(({ entry, phases }) => this.asBaseline(entry, phases.slice(0, 1)));
  }

  /** The cases that the baseline lacks, with all their trials. */
  newCases(): SnapshotCase[] {
    return [...this.cases.values()]
      .filter((item) => !item.baseline)
      .map(({ entry, phases }) => this.asBaseline(entry, phases))
      .filter(({ tally }) => scored(tally) > 0);
  }

  private asBaseline(entry: StoredEntry, phases: Tally[]): SnapshotCase {
    return { ...entry, run: this.run.id, tally: phases.reduce(addTallies, NOTHING) };
  }

  private add(row: ResultRow): void {
    const item = this.cases.get(row.case_id);
    if (!item) return;
    const slot = `${row.scorer}/${row.phase}`;
    item.recorded[slot] = (item.recorded[slot] ?? 0) | (1 << row.trial);
    item.calls += row.calls;
    if (row.scorer !== ANSWER) {
      const field = row.scorer === BASELINE_RESCORED ? "baselineRescored" : "underOldExpectations";
      item[field] = addTallies(item[field] ?? NOTHING, tallyOf(row));
      return;
    }
    this.rounds = Math.max(this.rounds, row.phase);
    item.phases = upTo(item.phases, row.phase);
    const tally = item.phases[row.phase] ?? NOTHING;
    const isFirstFailure = row.status === "fail" && row.phase === 0 && tally.failed === 0;
    if (row.reason && (isFirstFailure || !item.reason)) item.reason = row.reason;
    item.phases[row.phase] = addTallies(tally, tallyOf(row));
  }
}
