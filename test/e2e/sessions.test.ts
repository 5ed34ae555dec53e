import { expect, onTestFinished, test } from "vitest";
import {
  makeCases,
  newProject,
  newTeam,
  outputsFor,
  runCli,
  sharedServer,
  startFlipgate,
} from "../support/index.ts";

const OWN_PAGE = { "sec-fetch-site": "same-origin" };

function exchange(url, body, headers = OWN_PAGE) {
  return fetch(`${url}/v1/session`, { method: "POST", headers, body: JSON.stringify(body) });
}

function follow(link) {
  const { origin, hash } = new URL(link);
  return exchange(origin, { token: hash.slice(1) });
}

async function signIn({ url, key }) {
  const cookie = (await exchange(url, { key })).headers.get("set-cookie").split(";")[0];
  return async (method, path, headers = OWN_PAGE) =>
    (
      await fetch(url + path, {
        method,
        headers: { cookie, ...headers },
        body: method === "GET" ? undefined : "{}",
      })
    ).status;
}

test("the cookie is hidden from scripts, and is not the key", async () => {
  const { url, key } = await newTeam();
  const cookie = (await exchange(url, { key })).headers.get("set-cookie");
  expect(cookie).toMatch(/HttpOnly.*SameSite=Strict/);
  expect(cookie).not.toContain(key);
});

test("a session works only from the dashboard's own origin", async () => {
  const team = await newTeam();
  const send = await signIn(team);
  for (const headers of [OWN_PAGE, { origin: team.url }])
    expect(await send("PUT", "/v1/projects/a", headers)).toBe(200);
  for (const headers of [
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
    { origin: "https://other.example" },
    { origin: "null" },
    {},
  ]) {
    expect(await send("PUT", "/v1/projects/a", headers)).toBe(403);
    expect((await exchange(team.url, { key: team.key }, headers)).status).toBe(403);
  }
  expect(await send("GET", "/v1/projects", { "sec-fetch-site": "cross-site" })).toBe(403);
});

test("a session cannot renew itself, and ends on signing out", async () => {
  const send = await signIn(await newTeam());
  expect(await send("POST", "/v1/sign-in-links")).toBe(403);
  expect(await send("DELETE", "/v1/session")).toBe(200);
  expect(await send("GET", "/v1/projects")).toBe(401);
});

test("a session has its key's role, and dies with its key", async () => {
  const { url, client } = await newTeam();
  const { id, key } = await client.createKey({ body: { name: "guest", role: "viewer" } });
  const send = await signIn({ url, key });
  expect([await send("GET", "/v1/projects"), await send("PUT", "/v1/projects/a")]).toEqual([200, 403]);
  await client.revokeKey({ id });
  expect(await send("GET", "/v1/projects")).toBe(401);
});

test("`flipgate open` prints a link to a run that works once, and the text report names the same page", async () => {
  const cases = makeCases("policy", 2);
  const project = await newProject(cases);
  const run = await project.run({ outputs: outputsFor(cases) });
  const { stdout } = await runCli(["open", run.id, "--project", "support"], { env: project.team.env });
  expect(project.team.url + new URL(stdout).searchParams.get("next")).toBe(run.url);
  expect(await project.must("GET", `/runs/${run.id}/report.txt`)).toContain(run.url);
  const answers = await Promise.all([follow(stdout), follow(stdout)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);
});

test("`flipgate serve` prints a link that signs in", async () => {
  const server = await startFlipgate();
  onTestFinished(server.stop);
  await expect.poll(server.logs, { timeout: 20_000 }).toContain("/sign-in#");
  const answer = await follow(server.logs().match(/\S+\/sign-in#\S+/)[0]);
  expect(await answer.json()).toMatchObject({ slug: "local" });
});

test("pages come under a strict policy, and unknown routes of the API stay errors", async () => {
  const { url } = sharedServer();
  const page = await fetch(`${url}/projects/support/runs/run_1`);
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(page.headers.get("content-security-policy")).not.toContain("unsafe");
  const script = await fetch(url + (await page.text()).match(/src="(.+?)"/)[1]);
  expect(script.headers.get("cache-control")).toContain("immutable");
  const missing = await fetch(`${url}/v1/nothing`, { headers: { "sec-fetch-mode": "navigate" } });
  expect((await missing.json()).error.code).toBe("not_found");
});
