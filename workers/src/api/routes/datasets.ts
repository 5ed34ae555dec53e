import { readCases } from "@flipgate/datasets";
import type { datasetOperations } from "@flipgate/schema";
import { listDatasets, listVersions } from "@flipgate/store";
import { prepareVersion, registerVersion } from "../../datasets/register.ts";
import { resolveVersion } from "../../datasets/resolve.ts";
import { readParts } from "../body.ts";
import type { HandlersOf } from "../route.ts";

export const datasetHandlers: HandlersOf<typeof datasetOperations> = {
  listDatasets: ({ team, params, query }) => listDatasets(team, params.project, query),
  async uploadCases({ c, scope, params, query }) {
    const { cases, notes } = await readCases(await readParts(c.req.raw));
    const branch = query.branch ?? scope.project.default_branch;
    return {
      ...(await registerVersion(scope, prepareVersion(params.name, cases), branch, notes)),
      branch,
      notes,
    };
  },
  listVersions: ({ team, params, query }) => listVersions(team, params.project, params.name, query),
  getVersion: ({ scope, params, query }) =>
    resolveVersion(scope, params.name, params.version, [query.branch]),
};
