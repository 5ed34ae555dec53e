import {
  type DriftCause,
  type GoldenNight,
  type GoldenState,
  type GoldenTrial,
  needsRetest,
  nextGoldenState,
  rateReading,
  sumBy,
} from "@flipgate/analysis";
import {
  type AlarmExample,
  type Answer,
  type CaseEntry,
  inputText,
  type SweepSummary,
} from "@flipgate/schema";
import {
  findLastGoldenDay,
  findNote,
  type ProjectNight,
  putNights,
  type ResultRow,
  readBodies,
  readCase,
  readManifest,
  readSnapshot,
  type StoredEntry,
  type SweepRecord,
  type Team,
  writeNote,
} from "@flipgate/store";
import { endpointOf } from "@flipgate/targets";
import { EXAMPLES, excerpt, type Worst } from "../alarms/examples.ts";
import type { Job } from "../runner/job.ts";
import { isRunnable } from "../runs/selection.ts";
import type { SweepPlan } from "./plan.ts";
import { countStatuses, errorProblems, type Rows, readRows } from "./results.ts";
import { FROZEN, RETRIEVED } from "./sweep-job.ts";
import { SCORERS, workOf } from "./work.ts";

const RETESTS = { live: 6, frozen: 3 };
/** So that an outage does not multiply the whole set's calls by ten. The others wait for the next night. */
const RETESTED_IN_A_CATEGORY = 20;

export interface GoldenNote {
  states: [key: string, GoldenState][];
  worst: Worst[];
}

export interface GoldenOutcome {
  summary: SweepSummary["golden"];
  broken: ProjectNight["golden"];
  calls: number;
  problems: string[];
}

/** An edited case starts afresh. */
function keyOf({ id, input_hash, expect_hash }: CaseEntry): string {
  return `${input_hash.slice(0, 12)}${expect_hash.slice(0, 12)} ${id}`;
}

function toTrial({ status, scores }: ResultRow): GoldenTrial {
  return { status, chunks: scores?.[RETRIEVED] };
}

/** The golden set against the production target, and re-tests of the cases that have begun to fail. */
export class GoldenProbe {
  readonly #team: Team;
  readonly #sweep: SweepRecord;
  readonly #plan: NonNullable<SweepPlan["golden"]>;
  #entries: StoredEntry[] = [];
  #before = new Map<string, GoldenState>();
  #live: Rows = new Map();
  #frozen: Rows = new Map();

  constructor(team: Team, sweep: SweepRecord, plan: NonNullable<SweepPlan["golden"]>) {
    this.#team = team;
    this.#sweep = sweep;
    this.#plan = plan;
  }

  async load(): Promise<this> {
    const { project, day } = this.#sweep;
    const { entries } = await readManifest(this.#team, project, this.#plan.hash);
    this.#entries = entries.filter((entry) => isRunnable(entry, false));
    const last = await findLastGoldenDay(this.#team, project, day);
    const note = last ? await findNote<GoldenNote>(this.#team, project, last, "golden") : undefined;
    this.#before = new Map([...(await this.#approved()), ...(note?.states ?? [])]);
    return this;
  }

  async missingJobs(): Promise<Job[]> {
    const { team, id: work } = workOf(this.#sweep);
    [this.#live, this.#frozen] = await Promise.all([
      readRows(this.#team, work, SCORERS.live),
      readRows(this.#team, work, SCORERS.frozen),
    ]);
    const endpoint = endpointOf(this.#plan.target);
    const missing = (
      { id, page }: StoredEntry,
      scorer: "live" | "frozen",
      phase: number,
      trials: number,
    ): Job[] => {
      const known = (scorer === "live" ? this.#live : this.#frozen).get(id) ?? [];
      return Array.from({ length: trials }, (_, trial) => trial)
        .filter((trial) => !known.some((row) => row.phase === phase && row.trial === trial))
        .map((trial) => ({ team, work, kind: "sweep", endpoint, scorer, case_id: id, page, phase, trial }));
    };
    const planned = this.#entries.flatMap((entry) => missing(entry, SCORERS.live, 0, 1));
    if (planned.length > 0) return planned;
    const suspects = this.#entries.filter(
      (entry) => !entry.known_failure && needsRetest(this.#nightOf(entry)),
    );
    return [...Map.groupBy(suspects, ({ category }) => category).values()]
      .flatMap((entries) => entries.slice(0, RETESTED_IN_A_CATEGORY))
      .flatMap((entry) => [
        ...missing(entry, SCORERS.live, 1, RETESTS.live),
        ...missing(
          entry,
          SCORERS.frozen,
          1,
          this.#nightOf(entry).frozenChunks === undefined ? 0 : RETESTS.frozen,
        ),
      ]);
  }

  /** Call once `missingJobs` has given none. */
  async record(): Promise<GoldenOutcome> {
    const { project, day } = this.#sweep;
    const states = new Map(this.#entries.map((entry) => [entry, nextGoldenState(this.#nightOf(entry))]));
    const planned = (entries: StoredEntry[]): ResultRow[] =>
      entries.flatMap(({ id }) => this.#live.get(id)?.[0] ?? []);
    const count = (entries: StoredEntry[], cause: DriftCause): StoredEntry[] =>
      entries.filter((entry) => states.get(entry)?.broken === cause);
    const categories = [...Map.groupBy(this.#entries, ({ category }) => category)];

    const broken: NonNullable<ProjectNight["golden"]> = [];
    const worst: Worst[] = [];
    for (const [category, entries] of categories) {
      for (const signal of ["retrieval_drift", "generation_drift"] as const) {
        const found = count(entries, signal);
        if (found.length === 0) continue;
        broken.push({ category, signal, broken: found.length });
        worst.push({ category, signal, examples: await this.#examples(found.slice(0, EXAMPLES)) });
      }
    }
    const kept = [...states].flatMap(([entry, state]): GoldenNote["states"] =>
      state ? [[keyOf(entry), state]] : [],
    );
    await writeNote(this.#team, project, day, "golden", { states: kept, worst } satisfies GoldenNote);
    const nights = categories.map(([category, entries]) => {
      const { passed, failed } = countStatuses(planned(entries));
      const reading = rateReading(passed, passed + failed);
      return { category, readings: reading ? [{ signal: "golden_pass_rate", ...reading }] : [] };
    });
    await putNights(this.#team, project, { day, source: "golden" }, nights);
    return {
      summary: {
        dataset: `${this.#plan.dataset}@${this.#plan.hash}`,
        ...countStatuses(planned(this.#entries)),
        retrieval_drift: count(this.#entries, "retrieval_drift").length,
        generation_drift: count(this.#entries, "generation_drift").length,
      },
      broken,
      calls: sumBy([...this.#live.values(), ...this.#frozen.values()].flat(), (row) => row.calls),
      problems: errorProblems(planned(this.#entries), "golden cases"),
    };
  }

  /** On its first night, a case that passed every trial of the approved baseline counts as having passed. */
  async #approved(): Promise<GoldenNote["states"]> {
    const { project } = this.#sweep;
    const cases = await readSnapshot(this.#team, project, this.#plan.snapshot);
    return cases.flatMap((item): GoldenNote["states"] =>
      item.tally.passed > 0 && item.tally.failed === 0 ? [[keyOf(item), { passed: true }]] : [],
    );
  }

  #nightOf(entry: StoredEntry): GoldenNight {
    const live = this.#live.get(entry.id) ?? [];
    return {
      before: this.#before.get(keyOf(entry)),
      live: live.map(toTrial),
      frozen: (this.#frozen.get(entry.id) ?? []).map(toTrial),
      frozenChunks: live[0]?.scores?.[FROZEN],
    };
  }

  async #examples(entries: StoredEntry[]): Promise<AlarmExample[]> {
    const { project, day } = this.#sweep;
    const examples: AlarmExample[] = [];
    for (const { id, page } of entries) {
      const rows = this.#live.get(id)?.slice(0, 1) ?? [];
      const [answer] = await readBodies<Answer>(this.#team, rows);
      const { input } = await readCase(this.#team, project, page, id);
      const texts = { input: excerpt(inputText(input)), output: excerpt(answer?.output?.text ?? "") };
      examples.push({ day, case_id: id, reason: rows[0]?.reason ?? "", ...texts });
    }
    return examples;
  }
}
