import type { Status } from "@flipgate/schema";

/** A case that passed on a second try is not trusted to break for this many nights. */
const FLAKY_NIGHTS = 28;

/** Unless it fails this many nights in a row, or a flaky case could break unnoticed. */
const FLAKY_FAILURES = 5;

export type DriftCause = "retrieval_drift" | "generation_drift";

export interface GoldenTrial {
  status: Status;
  /** A digest of the ids that were retrieved, where the pipeline reports them. */
  chunks?: number;
}

/** What one night hands to the next about a golden case. */
export interface GoldenState {
  passed: boolean;
  /** What was retrieved when it last passed. */
  chunks?: number;
  /** Nights left until it counts as steady again. */
  flaky?: number;
  /** The nights in a row that it has failed without a re-test. */
  failing?: number;
  broken?: DriftCause;
}

export interface GoldenNight {
  before?: GoldenState;
  /** The night's one planned trial, then any re-tests, all with live retrieval. */
  live: GoldenTrial[];
  /** Trials on the case's frozen chunks, as a control. */
  frozen: GoldenTrial[];
  frozenChunks?: number;
}

/** A first failure of a steady case, or of a new one that has frozen chunks to compare with. */
export function needsRetest({ before, live, frozenChunks }: Omit<GoldenNight, "frozen">): boolean {
  if (live[0]?.status !== "fail") return false;
  if (!before) return frozenChunks !== undefined;
  const { passed, flaky, failing = 0, broken } = before;
  return passed && !broken && (!flaky || failing + 1 >= FLAKY_FAILURES);
}

function causeOf({ before, live, frozen, frozenChunks }: GoldenNight): DriftCause | undefined {
  const usual = before?.chunks ?? frozenChunks;
  const isOther = ({ chunks }: GoldenTrial): boolean =>
    chunks !== undefined && usual !== undefined && chunks !== usual;
  if (frozen.length > 0 && frozen.every(({ status }) => status === "pass")) return "retrieval_drift";
  if (!before) return undefined;
  const failsOnGoodChunks = frozen.some(
    ({ status, chunks = frozenChunks }) => status === "fail" && chunks === frozenChunks,
  );
  return live.some(isOther) && !failsOnGoodChunks ? "retrieval_drift" : "generation_drift";
}

/** A case is broken once it has failed every re-test, and stays so until it passes. An error changes nothing. */
export function nextGoldenState(night: GoldenNight): GoldenState | undefined {
  const { before, live } = night;
  const passing = live.find(({ status }) => status === "pass");
  if (passing) {
    const flaky = passing === live[0] ? Math.max(0, (before?.flaky ?? 0) - 1) : FLAKY_NIGHTS;
    return { passed: true, chunks: passing.chunks, flaky };
  }
  if (live.some(({ status }) => status === "error")) return before;
  if (live.length === 1)
    return needsRetest(night) ? before : { passed: false, ...before, failing: (before?.failing ?? 0) + 1 };
  return { passed: false, ...before, broken: causeOf(night) };
}
