import {
  completeLabel,
  formatOf,
  isFields,
  type LabelDefaults,
  type PlacedLabel,
  readLabelTable,
  writeReviewSheet,
} from "@flipgate/datasets";
import { dimensionsOf } from "@flipgate/judge";
import { FlipgateError, LABELS_A_REQUEST, type labelOperations } from "@flipgate/schema";
import {
  deleteLabels,
  findQueues,
  listLabels,
  listQueues,
  markTuning,
  type QueueRecord,
} from "@flipgate/store";
import { drawQueue } from "../../calibration/draw.ts";
import { heldLabels } from "../../calibration/held.ts";
import { addLabels, projectJudges } from "../../calibration/labels.ts";
import { describeQueue, listItems, readItems } from "../../calibration/queue.ts";
import { requireJudgeVersion } from "../../judges/versions.ts";
import type { Scope } from "../../scope.ts";
import { decodeJson, type Part, readParts } from "../body.ts";
import { found, type HandlersOf } from "../route.ts";
import { streamText } from "../stream.ts";

const LARGEST_JSON = 8 * 1024 * 1024;

async function readPart(
  scope: Scope,
  part: Part,
  defaults: LabelDefaults,
): Promise<{ labels: PlacedLabel[]; notes: string[] }> {
  const format = formatOf(part);
  if (format === "csv" || format === "tsv" || format === "xlsx")
    return readLabelTable(part, (await projectJudges(scope)).flatMap(dimensionsOf), defaults);
  const tooLarge = new FlipgateError(
    "too_large",
    `${part.name}: send at most ${LABELS_A_REQUEST} labels and 8 MiB at once.`,
  );
  if (part.bytes.length > LARGEST_JSON) throw tooLarge;
  const given =
    format === "json"
      ? decodeJson(part.bytes, `${part.name} (a table needs Content-Type: text/csv)`)
      : undefined;
  if (!Array.isArray(given) || given.length === 0 || !given.every(isFields))
    throw new FlipgateError(
      "invalid_request",
      `${part.name}: expected a JSON array of labels, or a csv, tsv or xlsx table.`,
    );
  if (given.length > LABELS_A_REQUEST) throw tooLarge;
  return {
    labels: given.map((label, index) => completeLabel(label, defaults, `${part.name}[${index}]`)),
    notes: [],
  };
}

async function requireQueue({ team, project }: Scope, id: string): Promise<QueueRecord> {
  return found((await findQueues(team, project.name, { id }))[0], `review queue ${id}`);
}

export const labelHandlers: HandlersOf<typeof labelOperations> = {
  async addLabels({ c, scope, query }) {
    const [part, ...more] = await readParts(c.req.raw);
    if (!part || more.length > 0)
      throw new FlipgateError("invalid_request", "Send one file of labels at a time.");
    const { labels, notes } = await readPart(scope, part, query);
    return { ...(await addLabels(scope, labels)), notes };
  },
  listLabels: ({ team, params, query }) => listLabels(team, params.project, query),
  deleteLabels: async ({ team, params, query }) => ({
    scores: await deleteLabels(team, params.project, query),
  }),

  async markTuning({ scope, params, body: { run, case_ids } }) {
    const labelled = new Set((await heldLabels(scope, { run }, case_ids)).map(({ case_id }) => case_id));
    for (const id of case_ids) found(labelled.has(id), `label of ${JSON.stringify(id)} in run ${run}`);
    return { scores: await markTuning(scope.team, params.project, run, case_ids) };
  },

  createReviewQueue: async ({ scope, body }) => describeQueue(scope, await drawQueue(scope, body)),
  listReviewQueues: ({ team, params, query }) => listQueues(team, params.project, query),
  getReviewQueue: async ({ scope, params }) => describeQueue(scope, await requireQueue(scope, params.id)),
  listReviewItems: async ({ scope, params, query }) =>
    listItems(scope, await requireQueue(scope, params.id), query),

  async getReviewSheet({ scope, params }) {
    const queue = await requireQueue(scope, params.id);
    const { rubric } = await requireJudgeVersion(scope.team, queue.project, queue.judge);
    const names = rubric.dimensions.map(({ name }) => name);
    const sheet = writeReviewSheet(queue.run, names, readItems(scope, queue, queue.items));
    return new Response(streamText(sheet), { headers: { "content-type": "text/csv; charset=utf-8" } });
  },
};
