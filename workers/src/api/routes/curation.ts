import {
  applyDraft,
  auditCases,
  draftingPrompt,
  examplePassages,
  refreeze,
  trendPoint,
} from "@flipgate/curation";
import {
  CURATION_LIMITS,
  type curationOperations,
  FlipgateError,
  Name,
  toQuestion,
  validate,
} from "@flipgate/schema";
import {
  acceptLeaks,
  deleteExamples,
  findDatasetSettings,
  findLeakIds,
  listExamples,
  listLeaks,
  listWholeRuns,
  openCasePages,
  putDatasetSettings,
  putExamples,
  type RunRecord,
  replaceOpenLeaks,
  revokeLeakAcceptance,
} from "@flipgate/store";
import { forEachCase } from "../../curation/each-case.ts";
import { checkLeaks, refuseLeaks, stored, surroundingsOn } from "../../curation/leak-check.ts";
import { withDefaults } from "../../curation/leak-sources.ts";
import { resolveVersion } from "../../datasets/resolve.ts";
import { callTarget } from "../../runner/calls.ts";
import { found, type HandlersOf } from "../route.ts";

const RUNS_FOR_EASE = 20;

function ownerOf({ project, name }: { project: string; name: string }): { project: string; dataset: string } {
  return { project, dataset: name };
}

function rated({ facts, verdict, summary }: RunRecord): Parameters<typeof trendPoint>[0] {
  return { ...facts, verdict, judge: summary?.judge, categories: summary?.categories ?? [] };
}

export const curationHandlers: HandlersOf<typeof curationOperations> = {
  getDatasetSettings: async ({ team, params: { project, name } }) =>
    withDefaults(name, await findDatasetSettings(team, project, name)),

  async putDatasetSettings({ scope, team, params: { project, name }, body }) {
    validate(Name, name, "The dataset's name");
    const branch = scope.project.default_branch;
    const surroundings = await surroundingsOn(scope, branch);
    const before = withDefaults(name, surroundings.settings.get(name));
    const hash = surroundings.heads.get(name);
    // Otherwise a spell as a dev dataset would be a way round the check.
    if (hash && before.role === "dev" && body.role === "golden")
      await refuseLeaks(scope, stored(scope, name, hash, branch), surroundings);
    await putDatasetSettings(team, project, name, body);
    return { ...before, ...body };
  },

  listExamples: ({ team, params, query }) => listExamples(team, params.project, query),
  async putExamples({ team, params, body }) {
    const name = validate(Name, params.name, "The examples' name");
    if (examplePassages(body.texts).length > CURATION_LIMITS.examplePassages) {
      const limit = `Examples hold at most ${CURATION_LIMITS.examplePassages} passages`;
      throw new FlipgateError("too_large", `${limit}. Upload a larger collection as a dev dataset.`);
    }
    return putExamples(team, params.project, name, body);
  },
  deleteExamples: async ({ team, params: { project, name } }) => ({
    deleted: found(await deleteExamples(team, project, name), `set of examples "${name}"`),
  }),

  async checkLeaks({ scope, params, body: { version, branch = scope.project.default_branch } }) {
    const { name, hash } = await resolveVersion(scope, params.name, version, [branch]);
    const report = await checkLeaks(
      scope,
      stored(scope, name, hash, branch),
      await surroundingsOn(scope, branch),
    );
    // An upload skips this write when there is nothing to compare with.
    if (report.sources.length === 0) await replaceOpenLeaks(scope.team, ownerOf(params), branch, []);
    return report;
  },
  listLeaks: ({ scope, team, params, query }) =>
    listLeaks(team, ownerOf(params), query.branch ?? scope.project.default_branch, query),
  async acceptLeaks({ scope, team, params, body: { leaks, reason } }) {
    const known = new Set(await findLeakIds(team, ownerOf(params), leaks));
    for (const id of leaks) found(known.has(id), `leak ${JSON.stringify(id)} in "${params.name}"`);
    await acceptLeaks(team, ownerOf(params), leaks, { reason, accepted_by: scope.actor });
    return { accepted: known.size };
  },
  revokeLeakAcceptance: async ({ team, params }) => ({
    deleted: found(
      await revokeLeakAcceptance(team, ownerOf(params), params.id),
      `accepted leak ${JSON.stringify(params.id)}`,
    ),
  }),

  async auditDataset({ scope, team, params, body: { branch, pipeline, log, ...choice } }) {
    const { name, version, hash } = await resolveVersion(scope, params.name, choice.version, [branch]);
    // Any branch counts: a set proves its worth on the changes that were never merged.
    const { items } = await listWholeRuns(
      team,
      { ...ownerOf(params), pipeline, hash },
      { limit: RUNS_FOR_EASE },
    );
    const runs = items.map((run) => rated(run).categories);
    return {
      dataset: { name, version, hash },
      ...(await auditCases(await openCasePages(team, params.project, hash), { log, runs })),
    };
  },

  async getTrend({
    scope,
    team,
    params,
    query: { branch = scope.project.default_branch, pipeline, ...query },
  }) {
    const filter = { ...ownerOf(params), pipeline, branch };
    const { items, next_cursor } = await listWholeRuns(team, filter, query);
    // The page's oldest run is marked against the first of the next page.
    const earlier = next_cursor
      ? (await listWholeRuns(team, filter, { cursor: next_cursor, limit: 1 })).items
      : [];
    if (items.length === 0) await resolveVersion(scope, params.name, "1");
    const runs = [...items, ...earlier].map(rated);
    return {
      items: runs.slice(0, items.length).map((run, at) => trendPoint(run, runs[at + 1])),
      next_cursor,
    };
  },

  draftExpectations: ({ scope, env, team, c }) =>
    forEachCase(scope, c.req.raw, "openai", async (item, connection, { model }) => {
      const { text } = await callTarget(env, team.id, connection, { chat: draftingPrompt(item) });
      return applyDraft(item, text, model);
    }),
  retrieveContext: ({ scope, env, team, c }) =>
    forEachCase(scope, c.req.raw, "http", async (item, connection) =>
      refreeze(item, await callTarget(env, team.id, connection, { ask: toQuestion(item, "live") })),
    ),
};
