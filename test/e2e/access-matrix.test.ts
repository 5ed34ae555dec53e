import { operations } from "@flipgate/schema";
import { beforeAll, expect, test } from "vitest";
import {
  makeCases,
  newKey,
  newProject,
  newTeam,
  outputsFor,
  sharedServer,
  type Team,
} from "../support/index.ts";

interface Route {
  name: string;
  method: string;
  path: string;
  scheme?: string;
  permission?: string;
}

// Written out, not imported, so that a change to a role has to be made twice.
const EDITOR = [
  "read",
  "read_traces",
  "read_log",
  "ingest",
  "label",
  "run",
  "approve",
  "configure",
  "secrets",
];
const ROLES = {
  owner: [...EDITOR, "manage"],
  editor: EDITOR,
  reviewer: ["read", "read_traces", "label"],
  ci: ["read", "run"],
  ingest: ["ingest"],
  viewer: ["read", "read_traces"],
};

let routes: Route[];
let keyed: Route[];

beforeAll(async () => {
  const { paths } = await (await fetch(`${sharedServer().url}/openapi.json`)).json();
  routes = Object.entries<Record<string, Record<string, never>>>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => ({
      name: String(described.operationId),
      method: method.toUpperCase(),
      path,
      scheme: Object.keys(described.security?.[0] ?? {})[0],
      permission: described["x-permission"],
    })),
  );
  keyed = routes.filter((route) => route.scheme === "key");
});

/** It sends no body, so a route that admits the key answers 400 or 404 and changes nothing. */
async function call({ method, path }: Route, key: string | undefined, params: Record<string, string> = {}) {
  const filled = path.replace(
    /\{(\w+)\}/g,
    (_, name) => ({ project: "support", ...params })[name as "project"] ?? "x",
  );
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  const response = await fetch(sharedServer().url + filled, { method, headers });
  return { status: response.status, text: await response.text() };
}

async function statuses(some: Route[], key: string | undefined) {
  const found: Record<string, number> = {};
  for (const route of some) found[route.name] = (await call(route, key)).status;
  return found;
}

const all = (some: Route[], status: number) => Object.fromEntries(some.map(({ name }) => [name, status]));
const names = (some: Route[]) => some.map(({ name }) => name).sort();

async function admitted({ key }: Team) {
  const found = await statuses(keyed, key);
  expect(Object.entries(found).filter(([, status]) => status === 401 || status >= 500)).toEqual([]);
  return names(keyed.filter(({ name }) => found[name] !== 403));
}

test("the document has every operation, and only these need no key", () => {
  expect(names(routes)).toEqual(Object.keys(operations).sort());
  expect(names(routes.filter((route) => !route.scheme))).toEqual([
    "createSession",
    "deleteSession",
    "getCaseSchema",
    "getSession",
    "getSingleSignOn",
    "health",
  ]);
});

test("no route admits a missing, unknown or revoked key, or the wrong kind", async () => {
  const team = await newTeam();
  const revoked = await newKey(team, { role: "owner" });
  await team.client.revokeKey({ id: revoked.id });
  const guarded = routes.filter((route) => route.scheme);
  for (const key of [undefined, "fg_wrong", revoked.key])
    expect(await statuses(guarded, key)).toEqual(all(guarded, 401));
  expect(await statuses(keyed, sharedServer().adminToken)).toEqual(all(keyed, 403));
  const operators = routes.filter((route) => route.scheme === "operator");
  expect(await statuses(operators, team.key)).toEqual(all(operators, 403));
});

test.each(Object.entries(ROLES))(
  "the role %s is admitted exactly where it holds the permission",
  async (role, held) => {
    const { team } = await newProject();
    expect(await admitted(await newKey(team, { role: role as keyof typeof ROLES }))).toEqual(
      names(keyed.filter(({ permission = "" }) => ["any", ...held].includes(permission))),
    );
  },
);

test("the routes that let CI, ingest, reviewer and viewer keys write are these and no others", () => {
  const writes = (...held: string[]) =>
    names(keyed.filter(({ method, permission = "" }) => method !== "GET" && held.includes(permission)));
  expect(writes("ingest")).toEqual(["importLangfuse", "sendFeedback", "sendOtlp", "sendTraces"]);
  expect(writes("any", "read", "read_traces")).toEqual([
    "auditDataset",
    "createSignInLink",
    "estimateJudging",
  ]);
  expect(writes("label")).toEqual(["addLabels", "addPairVerdicts", "createReviewQueue"]);
  expect(writes("run")).toEqual([
    "cancelRun",
    "checkLeaks",
    "claimJobs",
    "compareRuns",
    "createRun",
    "gate",
    "postResults",
    "previewCases",
    "rankRuns",
    "rerunErrors",
    "rescoreRun",
    "saveCase",
    "uploadCases",
  ]);
});

test("a key of another project is admitted only where the answer is narrowed to its own", async () => {
  const { team } = await newProject();
  const key = await newKey(team, { role: "editor", projects: ["billing"] });
  expect(await admitted(key)).toEqual(["createSignInLink", "getTeam", "listLog", "listProjects"]);
  expect((await key.client.listProjects()).items).toEqual([]);
  expect((await key.client.listLog()).items).toEqual([]);
});

test("another team's owner, with our names and ids, reads and changes nothing of ours", async () => {
  const cases = makeCases("ours-only", 2);
  const ours = await newProject(cases);
  const baseline = await ours.baseline({ outputs: outputsFor(cases) });
  await ours.must("PUT", "/targets/golden", { type: "http", url: "https://ours-only.example" });
  await ours.must("PUT", "/v1/secrets/golden", { value: "a-value", origins: ["https://ours-only.example"] });
  await ours.must("PUT", "/v1/members/golden", { role: "viewer", projects: ["ours-only"] });
  const key = await newKey(ours.team, { name: "ours-only", member: "golden" });
  const look = () =>
    Promise.all(
      ["/targets", "/runs", "/v1/secrets", "/v1/members", "/v1/keys", "/v1/log"].map((path) =>
        ours.must("GET", path),
      ),
    );
  const before = await look();

  const theirs = (await newProject()).team;
  for (const route of keyed) {
    const id = route.path.includes("/keys/")
      ? key.id
      : route.path.includes("/baselines/")
        ? baseline.id
        : baseline.run;
    const { status, text } = await call(route, theirs.key, {
      id,
      other: id,
      name: "golden",
      version: "1",
      format: "json",
    });
    expect(text, route.name).not.toContain("ours-only");
    if (route.path.includes("{id}")) expect([400, 404], route.name).toContain(status);
  }
  expect(await look()).toEqual(before);
});
