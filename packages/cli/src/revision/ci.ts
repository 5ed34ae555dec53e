import { readFileSync } from "node:fs";

export interface CiRevision {
  branch?: string;
  base_branch?: string;
  commit?: string;
}

type Repository = { full_name: string } | null;

interface GitHubEvent {
  repository?: Repository;
  pull_request?: { head: { ref: string; sha: string; repo: Repository }; base: { ref: string } };
  workflow_run?: { head_branch: string; head_sha: string; head_repository: Repository };
}

/** A fork's `main` is not this repository's, and must not stand in for it. */
function qualified(branch: string, from: string | undefined, here: string | undefined): string {
  return from === here ? branch : `${from ?? "fork"}:${branch}`;
}

function fromGitHub(env: NodeJS.ProcessEnv): CiRevision {
  const event: GitHubEvent = env.GITHUB_EVENT_PATH
    ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8"))
    : {};
  const here = event.repository?.full_name;
  // For these two events GITHUB_SHA is a throwaway merge, or the default branch.
  if (event.pull_request) {
    const { head, base } = event.pull_request;
    return {
      branch: qualified(head.ref, head.repo?.full_name, here),
      base_branch: base.ref,
      commit: head.sha,
    };
  }
  if (event.workflow_run) {
    const { head_branch, head_sha, head_repository } = event.workflow_run;
    return { branch: qualified(head_branch, head_repository?.full_name, here), commit: head_sha };
  }
  return {
    branch: env.GITHUB_HEAD_REF || env.GITHUB_REF_NAME,
    base_branch: env.GITHUB_BASE_REF || undefined,
    commit: env.GITHUB_SHA,
  };
}

function fromGitLab(env: NodeJS.ProcessEnv): CiRevision {
  const source = env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME;
  return {
    branch: source
      ? qualified(source, env.CI_MERGE_REQUEST_SOURCE_PROJECT_PATH, env.CI_MERGE_REQUEST_PROJECT_PATH)
      : env.CI_COMMIT_REF_NAME,
    base_branch: env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME || undefined,
    commit: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || env.CI_COMMIT_SHA,
  };
}

/** What GitHub Actions or GitLab CI says is under test. Their checkouts are detached, so git cannot. */
export function ciRevision(env: NodeJS.ProcessEnv): CiRevision {
  if (env.GITHUB_ACTIONS) return fromGitHub(env);
  return env.GITLAB_CI ? fromGitLab(env) : {};
}

/** The login of whoever set off the job. */
export function ciAuthor(env: NodeJS.ProcessEnv): string | undefined {
  return env.GITHUB_ACTOR || env.GITLAB_USER_LOGIN;
}
