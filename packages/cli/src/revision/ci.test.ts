import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ciRevision } from "./ci.ts";

function onGitHub(event) {
  const dir = mkdtempSync(join(tmpdir(), "flipgate-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const GITHUB_EVENT_PATH = join(dir, "event.json");
  writeFileSync(GITHUB_EVENT_PATH, JSON.stringify({ repository: { full_name: "shop/app" }, ...event }));
  return ciRevision({
    GITHUB_ACTIONS: "true",
    GITHUB_EVENT_PATH,
    GITHUB_REF_NAME: "main",
    GITHUB_SHA: "pushed",
  });
}

const pullRequest = (full_name) => ({
  pull_request: { head: { ref: "main", sha: "head", repo: { full_name } }, base: { ref: "release" } },
});

test("a push tests its own commit, and a pull request its head", () => {
  expect(onGitHub({})).toEqual({ branch: "main", commit: "pushed" });
  expect(onGitHub(pullRequest("shop/app"))).toEqual({
    branch: "main",
    base_branch: "release",
    commit: "head",
  });
});

test("a fork's main never passes for the default branch", () => {
  expect(onGitHub(pullRequest("guest/app")).branch).toBe("guest/app:main");
  const workflow_run = { head_branch: "main", head_sha: "head", head_repository: { full_name: "guest/app" } };
  expect(onGitHub({ workflow_run })).toEqual({ branch: "guest/app:main", commit: "head" });
  expect(
    ciRevision({
      GITLAB_CI: "true",
      CI_COMMIT_SHA: "head",
      CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: "main",
      CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "main",
      CI_MERGE_REQUEST_SOURCE_PROJECT_PATH: "guest/app",
      CI_MERGE_REQUEST_PROJECT_PATH: "shop/app",
    }),
  ).toEqual({ branch: "guest/app:main", base_branch: "main", commit: "head" });
});
