// Times the checks on 50,000 cases through the API, and measures their live memory in this process.
// Run `pnpm run build`, then `node --expose-gc test/bench/near-duplicates.ts [SHAPE]`.
import { execFileSync } from "node:child_process";
import { createClient, paginate } from "@flipgate/client";
import { auditCases, findLeaks, mapPages, subjectOf } from "@flipgate/curation";
import type { Case } from "@flipgate/schema";
import { INSTRUCTION, question } from "../../packages/curation/src/questions.fixture.ts";
import { startFlipgate } from "../support/server.ts";

const COUNT = 50_000;
const PAGE = 250;
const PLANTED_EVERY = 100;

const SHAPES: Record<string, (seed: number) => string> = {
  "30-word questions": (seed) => question(seed, 30),
  "one shared instruction": (seed) => INSTRUCTION + question(seed),
  "one sentence with a slot": (seed) => `${question(0, 20).slice(0, -1)} ${question(seed + 1, 10)}`,
  Chinese: (seed) =>
    question(seed, 12).replace(/(\w)(\w)\s?/g, (_, a, b) =>
      String.fromCharCode(0x4000 + a.charCodeAt(0) * 40 + b.charCodeAt(0)),
    ),
};

function* pagesOf(input: (at: number) => string): Generator<Case[]> {
  for (let start = 0; start < COUNT; start += PAGE) {
    yield Array.from({ length: PAGE }, (_, at) => ({
      id: `case-${start + at}`,
      category: `category-${at % 10}`,
      input: input(start + at),
      expect: { must_include: ["30 days"] },
    }));
  }
}

function liveMegabytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** The most that `work` holds, beyond what was held before, at the end of any pass over its cases. */
async function memoryOf(
  work: (watch: (input: (at: number) => string) => () => Generator<Case[]>) => Promise<unknown>,
): Promise<string> {
  liveMegabytes();
  const before = liveMegabytes();
  let peak = before;
  await work(
    (input) =>
      function* () {
        yield* pagesOf(input);
        peak = Math.max(peak, liveMegabytes());
      },
  );
  return `${(peak - before).toFixed(0)} MB`;
}

/** The processor time of the server and its runtime, which other load on the machine does not inflate. */
function serverSeconds(): number {
  const table = execFileSync("ps", ["-eo", "pid=,ppid=,cputimes="], { encoding: "utf8" }).trim().split("\n");
  const rows = table.map((row) => row.trim().split(/\s+/).map(Number));
  const below = (parent: number): number =>
    rows.reduce((sum, [pid, ppid, seconds]) => (ppid === parent ? sum + seconds + below(pid) : sum), 0);
  return below(process.pid);
}

async function timed<T>(work: Promise<T>): Promise<[string, T]> {
  const [start, used] = [performance.now(), serverSeconds()];
  const result = await work;
  return [`${((performance.now() - start) / 1000).toFixed(1)} s, ${serverSeconds() - used} s of CPU`, result];
}

// The local runtime has no memory limit of its own. Typed arrays and request bodies lie outside this one.
const heap = process.env.HEAP_MB ?? 96;
const server = await startFlipgate({ env: { MINIFLARE_WORKERD_V8_FLAGS: `--max-old-space-size=${heap}` } });
const { key } = await createClient({ url: server.url, key: server.adminToken }).createTeam({
  body: { slug: "bench" },
});
const client = createClient({ url: server.url, key });
for (const [at, [shape, text]] of Object.entries(SHAPES).entries()) {
  if (!shape.includes(process.argv[2] ?? "")) continue;
  const project = `shape-${at}`;
  // One golden case in a hundred is a lightly edited dev case, and another a lightly edited golden one.
  const edited = (seed: number): string => `${text(seed).slice(0, -3)}!`;
  const golden = (row: number): string =>
    [edited(COUNT + row), edited(row + 1)][row % PLANTED_EVERY] ?? text(row);
  const dev = (row: number): string => text(COUNT + row);
  const upload = (name: string, input: typeof dev) =>
    client.uploadCases({ project, name, body: [...pagesOf(input)].flat() });

  await client.putProject({ project, body: {} });
  await upload("dev", dev);
  const [refusal, error] = await timed(upload("golden", golden).catch((refused) => refused));
  const leaks = (await paginate((query) => client.listLeaks({ project, name: "golden", query }))).length;
  await upload("audited-dev", golden);
  const [audit, { findings }] = await timed(client.auditDataset({ project, name: "audited-dev", body: {} }));
  console.log(shape, {
    audit,
    near_duplicates: findings.find(({ code }) => code === "near_duplicate")?.count,
    audit_memory: await memoryOf((watch) => auditCases(watch(golden))),
    refused_upload: `${refusal} (${error.status})`,
    leaks,
    check_memory: await memoryOf((watch) =>
      findLeaks(mapPages(watch(golden), subjectOf), [
        { name: "dev", subjects: mapPages(watch(dev), subjectOf) },
      ]),
    ),
  });
}
await server.stop();
