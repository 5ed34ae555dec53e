import { LIMITS, Run } from "@flipgate/schema";
import { describe, expect, test } from "vitest";
import { makeCases, newProject, newTeam, outputsFor, PROJECT, sharedServer } from "../support/index.ts";

const cases = makeCases("policy", 3);

describe("access", () => {
  test("a team's key cannot create teams, and a slug is taken once", async () => {
    const team = await newTeam();
    expect((await team.fetch("/v1/teams", { json: { slug: "mine" } })).status).toBe(403);
    const headers = { authorization: `Bearer ${sharedServer().adminToken}` };
    expect((await team.fetch("/v1/teams", { json: { slug: team.slug }, headers })).status).toBe(409);
  });

  test("another team with the same names sees nothing of ours", async () => {
    const ours = await newProject(cases);
    const { run, id, dataset_hash } = await ours.baseline({ outputs: outputsFor(cases) });
    await ours.must("PUT", "/v1/secrets/key", {
      value: "our-secret-value",
      origins: ["https://api.example.com"],
    });
    const theirs = await newProject();
    const paths = ["", "/results.jsonl", "/report.md", "/cases?case_id=policy-00", `/diff/${run}`].map(
      (path) => `/runs/${run}${path}`,
    );
    for (const path of [...paths, `/baselines/${id}`, `/datasets/golden/versions/${dataset_hash}`]) {
      expect([path, (await ours.send("GET", path)).status, (await theirs.send("GET", path)).status]).toEqual([
        path,
        200,
        404,
      ]);
    }
    for (const path of ["/runs", "/baselines", "/datasets", "/v1/secrets"])
      expect((await theirs.must("GET", path)).items).toEqual([]);
    expect((await theirs.send("POST", "/baselines", { run, reason: "Mine" })).status).toBe(404);
    expect((await theirs.send("POST", `/runs/${run}/cancel`)).status).toBe(404);
  });
});

describe("datasets", () => {
  test("the same cases, in any order of keys and cases, are the same version", async () => {
    const project = await newProject();
    const first = await project.upload(cases);
    const shuffled = cases.toReversed().map((item) => Object.fromEntries(Object.entries(item).reverse()));
    expect(await project.upload(shuffled)).toEqual(first);
    expect(await project.upload(cases.slice(1))).toMatchObject({ version: 2, case_count: 2 });
    const run = await project.run({
      dataset: `golden@${first.hash}`,
      outputs: outputsFor(cases),
      commit: "c",
      prompt_version: "p",
    });
    expect(Run.parse(run)).toMatchObject({
      dataset: { version: 1, hash: first.hash },
      branch: "main",
      commit: "c",
      prompt_version: "p",
    });
  });

  test("ids and categories are only text", async () => {
    const odd = ["__proto__", "constructor", "a/b?c", "'; drop table runs; --", "请先 🙂", "1"].map((id) => ({
      ...cases[0],
      id,
      category: id,
    }));
    const project = await newProject(odd);
    await project.baseline({ outputs: outputsFor(odd) });
    const run = await project.run({ outputs: outputsFor(odd, "__proto__") });
    expect([run.verdict, run.totals.passed, run.reasons[0].category]).toEqual(["fail", 5, "__proto__"]);
    expect((await project.results(run.id)).map((result) => result.case_id).sort()).toEqual(
      odd.map(({ id }) => id).sort(),
    );
  });
});

describe("bad input is named, and stores nothing", () => {
  test.each([
    ["malformed JSON", '[{"id": "a",', /a\.json.*JSON/],
    [
      "an unknown check",
      JSON.stringify([{ ...cases[0], expect: { must_includ: ["x"] } }]),
      /a\.json.*policy-00.*must_includ/,
    ],
    ["a repeated id", JSON.stringify([cases[0], cases[0]]), /a\.json.*policy-00/],
    ["an empty dataset", "[]", /no cases/i],
  ])("%s", async (_, content, message) => {
    const project = await newProject();
    const body = new FormData();
    body.set("cases", new File([content], "a.json"));
    const response = await project.team.fetch(`${PROJECT}/datasets/golden/versions`, { body });
    expect([response.status, (await response.json()).error.message]).toEqual([
      400,
      expect.stringMatching(message),
    ]);
    expect((await project.must("GET", "/datasets")).items).toEqual([]);
  });

  test.each([
    [{ outputs: [{ case_id: "nope", text: "ok" }] }, 400, /outputs\[0\]\.case_id.*"nope"/],
    [{ outputs: [...outputsFor(cases), ...outputsFor(cases)] }, 400, /outputs\[3\]\.trial.*policy-00/],
    [{ outputs: [{ case_id: "policy-00" }] }, 400, /outputs\[0\]\.text: missing/],
    [{}, 400, /exactly one of target, outputs and local/],
    [{ target: "nope" }, 404, /no target "nope"/],
    [{ target: { type: "http", url: "ftp://example.com" } }, 400, /target\.url/],
    [{ target: { type: "http", url: "https://example.com", body: "{% if %}" } }, 400, /target: body/],
    [{ target: { type: "http", url: "https://me:pw@example.com" } }, 400, /holds a credential/],
    [{ outputs: [], categories: ["nope"] }, 400, /categories: .*"nope"/],
    [{ outputs: [], profile: "nope" }, 400, /profile: .*"nope"/],
  ])("the request %j", async (request, status, message) => {
    const project = await newProject();
    const body = new FormData();
    body.set("request", JSON.stringify({ dataset: "golden", ...request }));
    body.set("cases", new File([JSON.stringify(cases)], "a.json"));
    const response = await project.team.fetch(`${PROJECT}/gate`, { body });
    expect([response.status, (await response.json()).error.message]).toEqual([
      status,
      expect.stringMatching(message),
    ]);
    for (const path of ["/datasets", "/runs"]) expect((await project.must("GET", path)).items).toEqual([]);
  });

  test("too many outputs", async () => {
    const project = await newProject(cases);
    expect((await project.gate({ outputs: Array(LIMITS.uploadedOutputs + 1).fill(0) })).status).toBe(413);
  });

  test("an oversized body, with or without a length", async () => {
    const { team } = await newProject();
    const text = " ".repeat(LIMITS.settingsBytes + 1);
    for (const body of [text, new Blob([text]).stream()]) {
      const response = await team.fetch(PROJECT, { method: "PUT", body, duplex: "half" } as RequestInit);
      expect([response.status, (await response.json()).error.code]).toEqual([413, "too_large"]);
    }
  });
});
