import { type baselineOperations, FlipgateError } from "@flipgate/schema";
import { findBaseline, findNewestBaseline, listBaselines, presentBaseline } from "@flipgate/store";
import { promote } from "../../baselines/advance.ts";
import { approve } from "../../baselines/approve.ts";
import { requireRun, watchRun } from "../../runs/watch.ts";
import { found, type HandlersOf } from "../route.ts";

export const baselineHandlers: HandlersOf<typeof baselineOperations> = {
  async approveBaseline({ c, scope, params, query, body }) {
    const baseline = await approve(scope, body);
    if (baseline.status !== "pending") return presentBaseline(baseline);
    if (!query.wait) return c.json(presentBaseline(baseline), 202);
    await watchRun(scope, await requireRun(scope, baseline.run), Number.POSITIVE_INFINITY);
    return presentBaseline((await findBaseline(scope.team, params.project, baseline.id)) ?? baseline);
  },
  listBaselines: ({ team, params, query }) => listBaselines(team, params.project, query),
  getBaseline: async ({ team, params }) =>
    presentBaseline(found(await findBaseline(team, params.project, params.id), `baseline ${params.id}`)),

  async promoteBranch({ scope: { team, project }, body: { dataset, branch, pipeline = "default", commit } }) {
    if (branch === project.default_branch)
      throw new FlipgateError("invalid_request", `branch: ${branch} is the default branch.`);
    const track = { project: project.name, dataset, pipeline };
    const approval = found(
      await findNewestBaseline(team, track, branch),
      `approved baseline of "${dataset}" on ${branch}`,
    );
    const head = await promote(
      team,
      track,
      project.default_branch,
      approval.promoted_at === null ? [approval] : [],
      commit,
    );
    return presentBaseline(head ?? approval);
  },
};
