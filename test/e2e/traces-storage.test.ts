import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { daysAgo, makeTraces, newProject, newTeam, startFlipgate } from "../support/index.ts";

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

test("accepted traces survive kill -9, hold no secret on disk, and leave it when they expire", async () => {
  let server = await startFlipgate();
  onTestFinished(() => server.stop());
  const { data } = server;
  const onDisk = (text: string) => filesUnder(data).some((file) => readFileSync(file).includes(text));
  const project = await newProject(undefined, {}, await newTeam(server));
  const [old, recent] = [daysAgo(20), daysAgo(1)];
  await project.must("PUT", "/monitor", { redaction: { patterns: ["MEMBER-\\d+"] } });
  const secrets = {
    id: "kim@example.com/1",
    category: "MEMBER-4711",
    model: "kim@example.com",
    input: "Card 4111 1111 1111 1111",
  };
  const stale = makeTraces("billing", 300, old, { input: "An old question" });
  await project.must("POST", "/feedback", [{ trace_id: secrets.id, thumbs: "up" }]);
  await project.must("POST", "/traces", [...stale, ...makeTraces("private", 1, recent, secrets)]);
  await server.kill9();

  server = await startFlipgate({ data, port: new URL(server.url).port });
  expect((await project.must("GET", "/traffic")).items).toMatchObject([
    { day: recent, traces: 1 },
    { day: old, traces: 300 },
  ]);
  expect(await project.must("POST", "/traces", stale)).toMatchObject({ accepted: 0, duplicates: 300 });
  const kept = await project.must("GET", `/traces/${encodeURIComponent(secrets.id)}`);
  expect(kept).toMatchObject({ category: "<redacted>", input: "Card <card>", feedback: { thumbs: "up" } });
  expect(await project.must("GET", `/traces/${kept.id}`)).toEqual(kept);
  expect(["An old question", "kim@", "MEMBER-4711", "4111 1111"].filter(onDisk)).toEqual(["An old question"]);

  await project.must("PUT", "/monitor", { retention_days: 7 });
  expect((await project.must("GET", "/traffic")).items).toMatchObject([{ day: recent }]);
  expect((await project.send("GET", `/traces/${stale[0]?.id}`)).status).toBe(404);
  expect((await project.must("POST", "/traces", stale)).rejected).toHaveLength(300);
  await expect.poll(() => onDisk("An old question"), { timeout: 20_000 }).toBe(false);
  expect(await project.must("GET", `/traces/${kept.id}`)).toEqual(kept);

  await server.stop();
  const [file = ""] = filesUnder(data).filter((path) => /TraceLedger.[\da-f]{64}\.sqlite$/.test(path));
  using ledger = new DatabaseSync(file);
  expect(ledger.prepare("SELECT count(*) AS n FROM traces").get()?.n).toBe(1);
});

test("a project whose traces have all expired takes new ones, and the same ids again", async () => {
  const project = await newProject();
  const traces = makeTraces("billing", 5, daysAgo(20));
  await project.must("POST", "/traces", traces);
  await project.must("PUT", "/monitor", { retention_days: 7 });
  expect((await project.must("GET", "/traffic")).items).toEqual([]);
  await project.must("PUT", "/monitor", { retention_days: 30 });
  expect((await project.must("POST", "/traces", traces)).accepted).toBe(5);
  expect((await project.must("GET", `/traces?day=${daysAgo(20)}`)).items).toHaveLength(5);
});
