import type { caseOperations, DatasetVersion } from "@flipgate/schema";
import { coverageOf, listCases, requireCase } from "../../datasets/browse.ts";
import { saveCase } from "../../datasets/edit.ts";
import { resolveVersion } from "../../datasets/resolve.ts";
import { storedAnswers } from "../../datasets/stored-answers.ts";
import type { Scope } from "../../scope.ts";
import type { HandlersOf } from "../route.ts";

function versionOf(call: {
  scope: Scope;
  params: { name: string; version: string };
  query: { branch?: string };
}): Promise<DatasetVersion> {
  return resolveVersion(call.scope, call.params.name, call.params.version, [call.query.branch]);
}

export const caseHandlers: HandlersOf<typeof caseOperations> = {
  listCases: async (call) => listCases(call.scope, await versionOf(call), call.query),
  getCoverage: async (call) => coverageOf(call.scope, await versionOf(call)),
  async getCase(call) {
    const version = await versionOf(call);
    return { case: await requireCase(call.scope, version, call.query.case_id), version };
  },
  async listStoredAnswers(call) {
    const version = await versionOf(call);
    const item = await requireCase(call.scope, version, call.query.case_id);
    return { answers: await storedAnswers(call.scope, version.name, item) };
  },
  saveCase: ({ scope, params, query, body }) =>
    saveCase(scope, params.name, query.branch ?? scope.project.default_branch, body),
};
