import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeCases, newProject, newTeam, startFlipgate, startModel } from "../support/index.ts";

const CANARY = "sk-CANARY/123456789";
const context = { chunks: [{ id: "returns-2", text: "30 days" }] };

test("an existing endpoint is called through a template and read through JSONPath", async () => {
  const input = 'Say "ok" {{ id }}\n';
  const model = await startModel(() => ({
    data: { reply: "ok", sources: [{ doc: "returns-2" }], plan: "Look it up" },
  }));
  const expectation = { must_cite_sources: true, stages: { plan: { must_include: ["look"] } } };
  const project = await newProject(makeCases("policy", 1, { input, context, expect: expectation }));
  const run = await project.run({
    target: {
      type: "http",
      url: model.url,
      headers: { "X-Tenant": "eu" },
      body: { question: "Q: {{ input }}", documents: "{{ context.chunks }}", stream: false },
      response: {
        text: "$.data.reply",
        cited_chunk_ids: "$.data.sources[*].doc",
        stages: { plan: "$.data.plan" },
      },
    },
  });
  expect(run.totals.passed).toBe(1);
  expect(model.requests[0].body).toEqual({
    question: `Q: ${input}`,
    documents: context.chunks,
    stream: false,
  });
  expect(model.requests[0].headers["x-tenant"]).toBe("eu");
});

test("a model gets rendered messages, and its cost counts cached tokens once", async () => {
  const model = await startModel(() => ({
    choices: [{ finish_reason: "stop", message: { content: "<think>no</think>ok" } }],
    usage: {
      prompt_tokens: 100,
      completion_tokens: 50,
      prompt_tokens_details: { cached_tokens: 90 },
      completion_tokens_details: { reasoning_tokens: 30 },
    },
  }));
  const project = await newProject(makeCases("policy", 1, { context }));
  await project.must("PUT", "/v1/secrets/openai", { value: CANARY, origins: [model.url] });
  const run = await project.run({
    target: {
      type: "openai",
      base_url: `${model.url}/v1`,
      model: "small",
      secret: "openai",
      params: { temperature: 0 },
      prices: { input: 10, cached_input: 1, output: 20 },
      messages: [
        {
          role: "system",
          content: "{% for chunk in context.chunks %}[{{ chunk.id }}] {{ chunk.text }}{% endfor %}",
        },
        { role: "user", content: "{{ input }}" },
      ],
    },
  });
  expect(model.requests[0]).toMatchObject({
    path: "/v1/chat/completions",
    headers: { authorization: `Bearer ${CANARY}` },
  });
  expect(model.requests[0].body).toEqual({
    model: "small",
    temperature: 0,
    messages: [
      { role: "system", content: "[returns-2] 30 days" },
      { role: "user", content: "Question 0 on policy" },
    ],
  });
  expect(run.model_version).toBe("small");
  expect(run.categories[0]).toMatchObject({ input_tokens: 100, output_tokens: 50 });
  expect(run.categories[0].cost_per_call_usd).toBeCloseTo((10 * 10 + 90 * 1 + 50 * 20) / 1e6, 12);
  expect((await project.results(run.id))[0].output?.text).toBe("ok");
});

test("a scripted conversation sends each turn with what came before", async () => {
  const model = await startModel(({ input }) => `ok: ${input}`);
  const turns = [{ input: "And then?", expect: { must_include: ["then"] } }];
  const project = await newProject(makeCases("policy", 1, { input: "Hello", turns }));
  const run = await project.run({ target: { type: "openai", base_url: model.url, model: "m" } });
  expect([run.totals.passed, run.categories[0].input_tokens]).toEqual([1, 20]);
  expect(model.requests[1].body.messages?.map((message) => message.content)).toEqual([
    "Hello",
    "ok: Hello",
    "And then?",
  ]);
});

test("checks call the project's embedding targets, and a run without one is refused first", async () => {
  const embedder = await startModel(({ path, body }) =>
    path.endsWith("/embeddings")
      ? { data: (body.input as unknown as string[]).map((_, index) => ({ index, embedding: [1, 0] })) }
      : (body.inputs as string[]).map(() => [
          [0, 1],
          [1, 0],
          [0, 1],
        ]),
  );
  const cases = makeCases("policy", 3, {
    reference: "fine",
    expect: { min_score: { similarity: 0.9, bertscore: 0.9 } },
  });
  const project = await newProject(cases);
  const outputs = cases.map(({ id }) => ({ case_id: id, text: "ok" }));
  expect((await project.gate({ outputs })).body.error.message).toContain('"embeddings" setting');
  await project.must("PUT", "/targets/embedder", {
    type: "openai",
    base_url: embedder.url,
    model: "e",
    concurrency: 1,
  });
  await project.must("PUT", "/targets/tei", { type: "http", url: `${embedder.url}/embed_all` });
  await project.must("PUT", "", { embeddings: "embedder", token_embeddings: "tei" });
  const run = await project.run({ outputs });
  expect(run.categories[0].metrics).toEqual({
    similarity: { mean: 1, scored: 3 },
    bertscore: { mean: 1, scored: 3 },
  });
});

test("a secret goes only to its own origins, by setting, preview or redirect", async () => {
  const elsewhere = await startModel(() => "ok");
  const own = await startModel(
    () => new Response(null, { status: 307, headers: { location: elsewhere.url } }),
  );
  const project = await newProject(makeCases("policy", 1));
  await project.must("PUT", "/v1/secrets/key", { value: CANARY, origins: [own.url] });
  const target = {
    type: "http",
    url: own.url,
    headers: { "x-api-key": { secret: "key" } },
    preview_origins: [elsewhere.url],
  };
  await project.must("PUT", "/targets/prod", target);

  expect((await project.send("PUT", "/targets/other", { ...target, url: elsewhere.url })).status).toBe(403);
  expect((await project.gate({ target: { ...target, url: elsewhere.url } })).status).toBe(403);
  expect((await project.gate({ target: "prod", preview_url: elsewhere.url })).status).toBe(403);
  const [result] = await project.results((await project.run({ target: "prod" })).id);
  expect(result.error).toContain("never followed");
  expect([own.requests[0].headers["x-api-key"], elsewhere.requests.length]).toEqual([CANARY, 0]);
});

test("a preview URL replaces a named target's origin, within its allowed origins", async () => {
  const [prod, preview] = [await startModel(() => "no"), await startModel(() => "ok")];
  const project = await newProject(makeCases("policy", 1));
  await project.must("PUT", "/targets/app", {
    type: "http",
    url: `${prod.url}/answer`,
    preview_origins: [preview.url],
  });
  expect((await project.run({ target: "app", preview_url: preview.url })).totals.passed).toBe(1);
  expect(preview.requests[0].path).toBe("/answer");
  expect((await project.gate({ target: "app", preview_url: prod.url })).status).toBe(403);
});

test("a credential is never shown again or stored in the clear, even when the endpoint echoes it", async () => {
  const model = await startModel(({ id, headers }) => {
    const echo = `${headers.authorization} ${encodeURIComponent(CANARY)}`;
    return id === "policy-00" ? `ok ${echo}` : Response.json({ error: echo }, { status: 400 });
  });
  const server = await startFlipgate();
  const project = await newProject(makeCases("policy", 2), {}, await newTeam(server));
  const target = { type: "http", url: model.url, headers: { Authorization: `Bearer ${CANARY}` } };
  const shown = [
    await project.send("PUT", "/targets/prod", target),
    await project.send("POST", "/targets/prod/calls", { input: "hi" }),
  ];
  const { id } = await project.run({ target });
  for (const path of [
    "/v1/secrets",
    "/targets",
    `/runs/${id}`,
    `/runs/${id}/results.jsonl`,
    `/runs/${id}/report.html`,
  ]) {
    shown.push(await project.send("GET", path));
  }
  await server.stop();

  expect(model.requests.map((request) => request.headers.authorization)).toEqual(
    Array(3).fill(`Bearer ${CANARY}`),
  );
  const files = readdirSync(server.data, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const stored = files.map((file) => readFileSync(join(file.parentPath, file.name), "latin1")).join();
  expect(stored).toContain("ok Bearer [secret]");
  for (const text of [...shown.map((answer) => answer.text), stored, server.logs()]) {
    expect(text.includes("CANARY") || text.includes(project.team.key)).toBe(false);
  }
});

test("a credential in a body must be a secret, and bad JSON does not echo one", async () => {
  const model = await startModel(() => "ok");
  const project = await newProject(makeCases("policy", 1));
  const withKey = (api_key: unknown) => ({
    type: "http",
    url: model.url,
    body: { auth: { api_key }, q: "{{ input }}" },
  });
  const refused = await project.send("PUT", "/targets/prod", withKey(CANARY));
  expect([refused.status, refused.body.error.message]).toEqual([
    400,
    expect.stringContaining("body.auth.api_key"),
  ]);

  const malformed = await project.team.fetch("/v1/secrets/key", {
    method: "PUT",
    body: '{"value":CANARY98765}',
  });
  expect([malformed.status, (await malformed.text()).includes("CANARY")]).toEqual([400, false]);
  await project.must("PUT", "/v1/secrets/key", { value: CANARY, origins: [model.url] });
  expect(JSON.stringify(await project.run({ target: withKey({ $secret: "key" }) }))).not.toContain("CANARY");
  expect(model.requests[0].body.auth).toEqual({ api_key: CANARY });
});
