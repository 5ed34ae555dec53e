import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  dayOfTraces,
  daysAgo,
  makeCases,
  newKey,
  newMonitored,
  runCli,
  tempFolder,
} from "../support/index.ts";

const context = { chunks: [{ id: "rule", text: "ok" }] };

/** Three good days, and then four on which most answers in `policy` fail. The first bad one is swept. */
async function incident(settings: object = {}) {
  const project = await newMonitored(makeCases("billing", 2));
  const monitor = await project.monitor({ dataset: "golden", ...settings });
  await project.traces(
    ...[7, 6, 5, 4, 3, 2, 1].map((age) => dayOfTraces(age, "policy", 20, age > 4 ? 0 : 18, { context })),
  );
  await project.sweepAll(7, 6, 5, 4);
  const [alarm] = await project.alarms();
  return { project, monitor, alarm, path: `/alarms/${alarm.id}` };
}

/** Keeps each body as it was sent, which a signature needs. */
async function startReceiver(...statuses: number[]) {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({ url: request.url, headers: request.headers, body: await text(request) });
    response.writeHead(statuses.shift() ?? 204).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const until = (count: number) => vi.waitUntil(() => received.length >= count, 20_000);
  return { received, until, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test("an alarm opens once, and again after it is resolved only if the trouble is still there", async () => {
  const { project, alarm, path } = await incident();
  expect(alarm).toMatchObject({
    day: daysAgo(4),
    start_day: daysAgo(4),
    category: "policy",
    signal: "pass_rate",
    status: "open",
  });
  expect(alarm.examples[0]).toMatchObject({
    reason: expect.stringContaining("must_include"),
    output: "Nothing useful <!channel>",
  });
  await project.must("POST", `${path}/acknowledge`);
  await project.sweep(3);
  expect(await project.alarms()).toMatchObject([
    { id: alarm.id, status: "acknowledged", last_day: daysAgo(3) },
  ]);

  expect((await project.send("POST", `${path}/resolve`, {})).text).toContain("or a reason");
  expect((await project.send("POST", `${path}/resolve`, { cases: ["absent"] })).text).toContain(
    "no accepted case",
  );
  await project.must("POST", `${path}/resolve`, { cases: ["billing-00"] });
  expect((await project.send("POST", `${path}/acknowledge`)).status).toBe(409);
  const {
    alarms: [again],
  } = await project.sweep(2);
  await project.must("POST", `/alarms/${again}/resolve`, { reason: "It is meant", new_normal: true });
  expect((await project.sweep(1)).alarms).toEqual([]);
  expect((await project.alarms()).map(({ status }) => status)).toEqual(["resolved", "resolved"]);
  expect((await (await newMonitored()).send("GET", path)).status).toBe(404);
});

test("a key that may approve and not read traces sees none through an alarm", async () => {
  const { project, alarm } = await incident();
  const { client } = await newKey(project.team, { role: "ci", grants: ["approve"] });
  const call = { project: "support", id: alarm.id, body: {} };
  for (const method of ["acknowledgeAlarm", "resolveAlarm", "createAlarmCases"])
    await expect(client[method](call)).rejects.toMatchObject({ status: 403 });
});

test("webhooks pass the reference verifier, are retried under one id, and keep their URL and key secret", async () => {
  const { received, until, origin } = await startReceiver(500);
  const { project, monitor, alarm, path } = await incident({ webhook: `${origin}/hook/CANARY?token=CANARY` });
  await until(2);
  const { updated_at: _updated, ...shown } = await project.must("GET", "/monitor");
  expect(await project.must("PUT", "/monitor", shown)).not.toHaveProperty("webhook_secret");
  await project.must("POST", `${path}/resolve`, { reason: "Fixed" });
  await until(3);

  const verifier = new Webhook(monitor.webhook_secret);
  expect(received.map(({ body, headers }) => verifier.verify(body, headers))).toMatchObject([
    { type: "alarm.opened", data: alarm },
    { type: "alarm.opened", data: alarm },
    { type: "alarm.resolved", data: { status: "resolved" } },
  ]);
  expect(() => verifier.verify(`${received[0].body} `, received[0].headers)).toThrow();
  expect(new Set(received.map(({ headers }) => headers["webhook-id"])).size).toBe(2);
  expect(received[2].url).toBe("/hook/CANARY?token=CANARY");
  const deliveries = await project.must("GET", `${path}/deliveries`);
  expect(deliveries.items[0]).toMatchObject({ status: "delivered", attempts: 2 });
  expect(JSON.stringify([shown, monitor.webhook, deliveries])).not.toMatch(/CANARY|whsec_/);
});

test("Slack's format keeps a trace's text from paging anyone", async () => {
  const { received, until, origin } = await startReceiver();
  await incident({ webhook: origin, webhook_format: "slack" });
  await until(1);
  expect(JSON.parse(received[0].body).text).toContain("The pass rate in policy fell from 100.0% to 10.0%");
  expect(received[0].body).toContain("&lt;!channel&gt;");
  expect(received[0].body).not.toContain("<");
});

test("an alarm's cases are refused while they leak", async () => {
  const { project, alarm, path } = await incident();
  await project.must("POST", "/datasets/dev/versions", [
    { id: "tuned", category: "policy", input: alarm.examples[0].input, context },
  ]);
  expect((await project.must("POST", `${path}/cases`, {})).leaks.open_count).toBeGreaterThan(0);
  expect((await project.send("POST", `${path}/cases`, { accept: true })).status).toBe(409);
  expect((await project.must("GET", "/datasets/golden/versions")).items).toHaveLength(1);
});

test("the CLI goes from a monitor, through a sweep and an alarm, to a new version that catches the failure", async () => {
  const { project, alarm } = await incident();
  const cwd = tempFolder();
  writeFileSync(join(cwd, "flipgate.yaml"), "project: support");
  writeFileSync(join(cwd, "monitor.yaml"), "dataset: golden\nexpect: { must_include: [ok] }");
  const flipgate = async (...args: string[]) => {
    const { code, stdout, stderr } = await runCli(args, { cwd, env: project.team.env });
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    return stdout;
  };
  expect(await flipgate("monitor", "set", "monitor.yaml")).toContain("sample_per_category: 50");
  expect((await flipgate("sweep", "--from", daysAgo(2))).match(/finished: 2 of 20/g)).toHaveLength(2);
  expect(await flipgate("alarms")).toContain(alarm.id);
  expect(await flipgate("alarms", "cases", alarm.id, "--out", "drafts.jsonl")).toContain(
    "fail 10 of the 10 answers",
  );

  const drafts = readFileSync(join(cwd, "drafts.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(drafts[0]).toMatchObject({
    draft: true,
    context,
    incident: alarm.id,
    expect: { must_include: ["ok"] },
  });
  const edited = [drafts[0], { ...drafts[1], expect: { max_words: 50 } }];
  writeFileSync(join(cwd, "edited.json"), JSON.stringify(edited));
  const accepted = await flipgate("alarms", "cases", alarm.id, "--from", "edited.json", "--accept");
  expect(accepted).toMatch(/fail 1 of the 2 answers.*Version 2 of golden/s);
  expect(await flipgate("alarms", "resolve", alarm.id)).toContain(`Guarded by ${drafts[0].id}.`);
  expect((await project.must("GET", "/datasets/golden/versions")).items[0]).toMatchObject({
    case_count: 4,
    draft_count: 0,
  });
});
