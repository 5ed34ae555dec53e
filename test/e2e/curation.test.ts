import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { newTeam, runCli, startModel, tempFolder, writeFiles } from "../support/index.ts";

const [project, name] = ["shop", "golden"];
const QUESTIONS = [
  "Can I return a kettle?",
  "Mail ann@example.com about my toaster",
  "Do gift cards expire at some point?",
];
const chunks = [{ id: "returns", text: "Returns are accepted for 30 days after delivery." }];
const jsonl = (items) => items.map((item) => `${JSON.stringify(item)}\n`).join("");

async function setUp(handler, files, config = {}) {
  const team = await newTeam();
  const model = await startModel(handler);
  onTestFinished(model.stop);
  const targets = {
    app: { type: "http", url: model.url, concurrency: 2 },
    writer: { type: "openai", base_url: model.url, model: "small" },
  };
  const cwd = tempFolder();
  writeFiles(cwd, {
    "flipgate.yaml": JSON.stringify({ project, dataset: name, cases: "cases", targets, ...config }),
    ...files,
  });
  const cli = (...args) => runCli(args, { env: team.env, cwd });
  return { ...team, model, cli, read: (file) => readFileSync(join(cwd, file), "utf8") };
}

test("from a log to gating cases: sample, draft, accept, negatives and audit", async () => {
  const log = [...QUESTIONS, "can I return a kettle"].map((query) => ({
    intent: "returns",
    query,
    chunks,
    answer: "TODAYS ANSWER",
  }));
  const { cli, read, model, client } = await setUp(
    ({ input }) => (input.includes("gift") ? "{}" : '{"must_include":["30 days"]}'),
    {
      "log.jsonl": `${jsonl([...log, { intent: "billing", query: "" }])}{"cut`,
      "later.csv": "category,input\nbilling,Why was I charged twice?\n",
    },
  );
  const sampled = await cli("sample", "log.jsonl", "-o", "cases/log.yaml");
  expect(sampled.stderr).toMatch(/Skipped 1: not valid JSON[\s\S]*Sampled 3 drafts/);
  expect(read("cases/log.yaml")).toContain("Mail <email>");
  expect((await cli("negatives")).stderr).toContain("Drafts that are not accepted yet");
  expect((await cli("sample", "log.jsonl", "-o", "cases/log.yaml")).stderr).toContain("exists");

  const drafted = await cli("draft", "--target", "writer");
  expect(drafted).toMatchObject({
    code: 3,
    stdout: expect.stringContaining("Drafted 2 of"),
    stderr: expect.stringContaining("nonsense"),
  });
  expect(JSON.stringify(model.requests)).not.toContain("TODAYS ANSWER");
  expect(JSON.parse((await cli("push", "--json")).stdout).draft_count).toBe(3);

  expect((await cli("accept")).stdout).toMatch(/small.*30 days/);
  expect((await cli("accept", "--all")).stdout).toContain("Accepted 2");
  expect(read("cases/log.yaml").match(/model_labelled: small/g)).toHaveLength(2);
  expect((await cli("negatives", "-n", "1", "-o", "cases/negatives.json")).stderr).toContain("Made 10");
  await cli("push");
  expect(await client.getVersion({ project, name, version: "latest" })).toMatchObject({
    case_count: 13,
    draft_count: 1,
  });

  const audit = await cli("audit", "--log", "log.jsonl", "later.csv", "--strict");
  expect(audit.code).toBe(1);
  expect(audit.stdout).toContain("billing: 0% of cases, 20% of requests");
});

test("freeze makes a new version, keeps the context of calls that fail, and edits the file in place", async () => {
  const cases = ["fresh", "flaky", "broken", "empty", "same"].map((id) => ({
    id,
    input: id,
    context: { store: "eu", chunks },
    ...(id === "fresh" && { draft: true }),
  }));
  let attempts = 0;
  const { cli, read, model, client } = await setUp(
    ({ id }) => {
      if (id === "broken" || (id === "flaky" && attempts++ === 0))
        return new Response("no", { status: id === "broken" ? 400 : 503 });
      const found = { empty: [], same: [{ ...chunks[0], score: 0.3 }] }[id] ?? [
        { id: "new", text: "Now 60 days." },
      ];
      return { text: "", retrieved_chunks: found };
    },
    {
      "cases/a.yaml": `# Reviewed in May\ndefaults: { expect: { max_words: 50 } }\ncases:\n${cases.map((item) => `  - ${JSON.stringify(item)}\n`).join("")}`,
    },
  );
  await cli("push");
  const frozen = await cli("freeze", "--target", "app", "--write", "--json");
  const result = JSON.parse(frozen.stdout);
  expect([frozen.code, result.version, result.case_count, result.changed]).toEqual([
    3,
    2,
    5,
    ["flaky", "fresh"],
  ]);
  expect(result.errors.map(({ case_id }) => case_id)).toEqual(["broken", "empty"]);
  expect(model.requests[0].body).toEqual({
    id: expect.any(String),
    input: expect.any(String),
    context: { store: "eu" },
    retrieval: "live",
  });
  expect(model.peak).toBeLessThanOrEqual(2);
  expect(read("cases/a.yaml")).toMatch(/^# Reviewed in May\ndefaults/);
  expect(JSON.parse((await cli("push", "--json")).stdout).hash).toBe(result.hash);
  await expect(
    client.retrieveContext({ project, body: { target: "writer", cases: [{ ...cases[0], category: "a" }] } }),
  ).rejects.toThrow("type http");
});

test("a trend marks new versions and baselines across pages, and stored runs show what is too easy", async () => {
  const { client, cli } = await setUp(() => "", {});
  await client.putProject({ project, body: {} });
  const cases = QUESTIONS.map((input, at) => ({
    id: `c${at}`,
    category: at === 0 ? "easy" : "hard",
    input,
    expect: { must_include: ["yes"] },
  }));
  const run = (count, more = {}) => {
    const outputs = cases
      .slice(0, count)
      .map(({ id }) => ({ case_id: id, text: id === "c2" ? "no" : "yes" }));
    return client.createRun({ project, query: { wait: true }, body: { dataset: name, outputs, ...more } });
  };
  await client.uploadCases({ project, name, body: cases.slice(0, 2) });
  const first = await run(2);
  await client.approveBaseline({ project, body: { run: first.id, reason: "first" } });
  await run(2);
  await client.uploadCases({ project, name, body: cases });
  await run(3);
  await run(3, { branch: "pr" });
  await run(3, { branch: "pr" });
  await run(3, { categories: ["easy"] });

  const { items } = await client.getTrend({ project, name });
  expect(items.map(({ marks }) => marks.map(({ kind }) => kind))).toEqual([["version"], ["baseline"], []]);
  expect((await client.getTrend({ project, name, query: { limit: 1 } })).items).toEqual(items.slice(0, 1));
  expect((await cli("trend")).stdout).toMatch(/100%\s+50%\s+version 1 → 2/);
  await expect(client.getTrend({ project, name: "typo" })).rejects.toMatchObject({ status: 404 });

  const { findings } = await client.auditDataset({ project, name, body: {} });
  expect(findings.find(({ code }) => code === "too_easy").items).toEqual([
    { name: "easy", detail: "never below 100% in 3 runs" },
  ]);
});

test("without case files, freeze starts from the latest version, and keeps every key of the context", async () => {
  const { cli, read, client } = await setUp(
    () => ({ text: "", retrieved_chunks: chunks }),
    {},
    { cases: undefined },
  );
  await cli("apply");
  await client.uploadCases({
    project,
    name,
    body: JSON.parse('[{"id":"a","input":"Hi","context":{"__proto__":"x"}}]'),
  });
  expect((await cli("freeze", "--target", "app", "-o", "out.jsonl")).stdout).toContain(
    "version 2 on main: 1 changed",
  );
  expect(read("out.jsonl")).toContain('"context":{"__proto__":"x","chunks":[{"id":"returns"');
});

test("a file that cannot be edited faithfully is left alone", async () => {
  const yaml =
    "- &first { id: a, input: One, draft: true, expect: { max_words: 5 } }\n- { <<: *first, id: b, input: Two }\n";
  const { cli, read } = await setUp(() => "", {
    "cases/a.yaml": yaml,
    "table.csv": "id,input,draft,max_words\nc,Three,true,5\n",
  });
  expect(await cli("accept", "--case", "a")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("were not edited"),
  });
  expect(read("cases/a.yaml")).toBe(yaml);
  expect((await cli("accept", "table.csv", "--all")).stderr).toContain("--out");
});

test("trend and audit follow the pipeline of the file's target", async () => {
  const target = { type: "http", url: "https://app.example.com/answer", pipeline: "chat" };
  const { client, cli } = await setUp(() => "", {}, { target });
  await client.putProject({ project, body: {} });
  await client.uploadCases({ project, name, body: [{ id: "a", input: "Hi", expect: { equals: "yes" } }] });
  const body = { dataset: name, pipeline: "chat", outputs: [{ case_id: "a", text: "yes" }] };
  const run = await client.createRun({ project, query: { wait: true }, body });
  expect((await cli("trend")).stdout).toContain(run.id);
  expect((await cli("audit")).stdout).toContain("1 stored run");
});
