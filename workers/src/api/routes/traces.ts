import { Day, FlipgateError, LIMITS, type traceOperations, validate } from "@flipgate/schema";
import { findMonitor, monitorOrDefaults } from "@flipgate/store";
import { splitBatch } from "@flipgate/traces";
import { ingestFeedback, ingestTraces } from "../../traces/ingest.ts";
import { saveMonitor } from "../../traces/monitor.ts";
import {
  inPages,
  listTrafficDays,
  loadTraces,
  readTraces,
  readTraffic,
  sampleRefs,
} from "../../traces/read.ts";
import { readBatch } from "../batch-body.ts";
import { found, type HandlersOf } from "../route.ts";

function readCursor(cursor: string): [category: string, key: string] {
  const [category, key] = Buffer.from(cursor, "base64url").toString().split("\n");
  if (category && key) return [category, key];
  throw new FlipgateError("invalid_request", "cursor: it is not one that this route gave.");
}

export const traceHandlers: HandlersOf<typeof traceOperations> = {
  putMonitor: ({ scope, body }) => saveMonitor(scope, body),
  getMonitor: async ({ team, params }) =>
    found(await findMonitor(team, params.project), `monitor in "${params.project}"`),

  sendTraces: async ({ scope, c }) => ingestTraces(scope, splitBatch(await readBatch(c.req.raw))),
  sendFeedback: async ({ scope, c }) => ingestFeedback(scope, splitBatch(await readBatch(c.req.raw))),

  async listTraces({ scope, query: { cursor, limit, ...query } }) {
    const { sample_per_category } = await monitorOrDefaults(scope.team, scope.project.name);
    const size = query.complaints ? LIMITS.samplePerCategory : sample_per_category;
    const after = cursor ? readCursor(cursor) : undefined;
    const refs = await sampleRefs(scope, { ...query, size, after, limit: limit + 1 });
    const [page = []] = inPages(refs.slice(0, limit));
    const last = refs.length > page.length ? page.at(-1) : undefined;
    return {
      items: await loadTraces(scope, page),
      next_cursor: last ? Buffer.from(`${last.category}\n${last.key}`).toString("base64url") : null,
    };
  },
  getTrace: async ({ scope, params }) =>
    found((await readTraces(scope, [params.id]))[0], `trace ${JSON.stringify(params.id)}`),

  async listTraffic({ scope, query: { cursor, limit } }) {
    const before = cursor && validate(Day, cursor, "cursor");
    const days = (await listTrafficDays(scope)).filter(({ day }) => !before || day < before).reverse();
    return { items: days.slice(0, limit), next_cursor: (days[limit] && days[limit - 1]?.day) ?? null };
  },
  getTraffic: ({ scope, params }) => readTraffic(scope, validate(Day, params.day, "The day")),
};
