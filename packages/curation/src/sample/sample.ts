import { redact } from "@flipgate/checks";
import { type Case, type CategoryCounts, FlipgateError, LIMITS } from "@flipgate/schema";
import { sha256 } from "@flipgate/schema/hash";
import { Redactor } from "@flipgate/traces";
import { increment } from "../audit/coverage.ts";
import { NearIndex } from "../similarity/near-index.ts";
import type { Sketch } from "../similarity/sketch.ts";
import { userText } from "../similarity/subject.ts";
import { Template } from "../similarity/template.ts";
import { normalise } from "../similarity/text.ts";
import { Lowest } from "./lowest.ts";
import type { LoggedRequest } from "./request.ts";

type Requests = AsyncIterable<LoggedRequest> | Iterable<LoggedRequest>;

export interface SampleOptions {
  perCategory: number;
  seed: string;
  /** RE2 patterns to redact, beside email addresses, phone and card numbers and credentials. */
  patterns?: readonly string[];
}

interface Candidate {
  request: LoggedRequest;
  /** Redacted, and without order numbers and the like, which make no new question. */
  text: string;
}

interface Stratum {
  chosen: Candidate[];
  index: NearIndex<true>;
  /** The highest rank that has been chosen or turned down. */
  settled: string;
  /** Absent once the category is full, or the log has no more for it. */
  pool?: Lowest<Candidate>;
}

const SPARE_CANDIDATES = 100;

function refuseManyCategories(count: number): void {
  if (count <= LIMITS.categories) return;
  const advice = "Name the field that holds the category with --field NAME=category.";
  throw new FlipgateError("too_large", `The log has over ${LIMITS.categories} categories. ${advice}`);
}

export async function countCategories(requests: Requests): Promise<CategoryCounts> {
  const counts = new Map<string, number>();
  for await (const { category } of requests) {
    increment(counts, redact(category));
    refuseManyCategories(counts.size);
  }
  return Array.from(counts, ([name, count]) => ({ name, requests: count }));
}

function toDraft(category: string, { request, text }: Candidate, patterns: readonly string[]): Case {
  const { input, context } = new Redactor({ enabled: true, patterns: [...patterns] }).value(request);
  const id = `log-${sha256(`${category}\n${normalise(text)}`).slice(0, 12)}`;
  return { id, category, input, ...(context && { context }), source: "log", draft: true };
}

/**
 * Takes, in each category, the requests with the lowest seeded hashes, passing over any that is close to one
 * already taken. A request's hash is its own, so a longer log changes the sample only where a new request
 * ranks lower. The log is read again only if near-duplicates used up a category's spare candidates.
 */
export async function sampleLog(open: () => Requests, options: SampleOptions): Promise<Case[]> {
  const { perCategory, seed, patterns = [] } = options;
  const newPool = (): Lowest<Candidate> => new Lowest(perCategory + SPARE_CANDIDATES);
  const strata = new Map<string, Stratum>();
  const template = new Template();
  const sketchOf = (text: string): Sketch => template.sketch(template.wording({ id: "", text }));

  for (let pass = 0; pass === 0 || strata.values().some(({ pool }) => pool); pass++) {
    for await (const request of open()) {
      const category = redact(request.category, patterns);
      const stratum = strata.get(category) ?? {
        chosen: [],
        index: new NearIndex(perCategory),
        settled: "",
        pool: newPool(),
      };
      refuseManyCategories(strata.set(category, stratum).size);
      if (!stratum.pool) continue;
      const text = redact(userText(request.input), patterns).replace(/\p{Nd}{4,}/gu, "0");
      const rank = sha256(`${seed}\n${normalise(text)}`);
      if (rank <= stratum.settled || !stratum.pool.wants(rank)) continue;
      if (pass === 0 || !stratum.index.closest(sketchOf(text))) stratum.pool.add(rank, { request, text });
    }
    if (pass === 0) {
      for (const { pool } of strata.values())
        for (const [, { text }] of pool?.sorted() ?? []) template.learn({ id: "", text });
    }
    for (const stratum of strata.values()) {
      const { chosen, index, pool } = stratum;
      for (const [rank, candidate] of pool?.sorted() ?? []) {
        stratum.settled = rank;
        const mine = sketchOf(candidate.text);
        if (chosen.length === perCategory || index.closest(mine)) continue;
        index.add(mine, true);
        chosen.push(candidate);
      }
      stratum.pool = chosen.length < perCategory && pool?.overflowed ? newPool() : undefined;
    }
  }
  return [...strata].flatMap(([category, { chosen }]) =>
    chosen.map((item) => toDraft(category, item, patterns)),
  );
}
