import { type Attributes, diag, ROOT_CONTEXT, type Span, trace } from "@opentelemetry/api";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { resourceFromAttributes } from "@opentelemetry/resources";
import {
  BatchSpanProcessor,
  SimpleSpanProcessor,
  type SpanExporter,
  TracerProvider,
} from "@opentelemetry/sdk-trace";
import { expect, test, vi } from "vitest";
import { daysAgo, newProject, PROJECT, type TestProject } from "../support/index.ts";

const day = daysAgo(1);
const noon = Date.parse(`${day}T12:00:00Z`);

function settings({ team }: TestProject, path = "/otlp/v1/traces") {
  return { url: team.url + PROJECT + path, headers: { authorization: `Bearer ${team.key}` } };
}

function application(exporter: SpanExporter, { batched = true, resource = {} } = {}) {
  const provider = new TracerProvider({
    resource: resourceFromAttributes(resource),
    spanProcessors: [new (batched ? BatchSpanProcessor : SimpleSpanProcessor)({ exporter })],
  });
  const start = (attributes: Attributes, parent?: Span, startTime = noon) =>
    provider
      .getTracer("shop")
      .startSpan(
        "step",
        { attributes, startTime: new Date(startTime) },
        parent && trace.setSpan(ROOT_CONTEXT, parent),
      );
  return {
    start,
    end: (span: Span, ms: number) => span.end(new Date(noon + ms)),
    flush: () => provider.forceFlush(),
  };
}

const chat = (question: string, answer: string): Attributes => ({
  "gen_ai.operation.name": "chat",
  "gen_ai.response.model": "m-1",
  "gen_ai.input.messages": JSON.stringify([{ role: "user", parts: [{ type: "text", content: question }] }]),
  "gen_ai.output.messages": JSON.stringify([
    { role: "assistant", parts: [{ type: "text", content: answer }] },
  ]),
  "gen_ai.response.finish_reasons": ["stop"],
  "gen_ai.usage.input_tokens": 100,
  "gen_ai.usage.output_tokens": 7,
  "gen_ai.usage.cost": 0.25,
});

test.each([
  ["protobuf", ProtobufExporter, "none"],
  ["protobuf", ProtobufExporter, "gzip"],
  ["JSON", JsonExporter, "none"],
  ["JSON", JsonExporter, "gzip"],
])("the SDK's %s exporter needs only an endpoint and headers (%#)", async (_, Exporter, compression) => {
  const project = await newProject();
  const app = application(new Exporter({ ...settings(project), compression: compression as never }), {
    resource: { "flipgate.category": "support" },
  });
  const request = app.start({ "http.route": "/ask" });
  app.end(app.start(chat("返品は? kim@example.com", "30 days"), request), 250);
  app.end(request, 900);
  await app.flush();
  expect((await project.must("GET", `/traces?day=${day}`)).items).toEqual([
    {
      id: request.spanContext().traceId,
      time: `${day}T12:00:00.000Z`,
      category: "support",
      model: "m-1",
      input: [{ role: "user", content: "返品は? <email>" }],
      output: {
        text: "30 days",
        finish_reason: "stop",
        latency_ms: 250,
        cost_usd: 0.25,
        usage: { input_tokens: 100, output_tokens: 7 },
      },
      feedback: {},
    },
  ]);
});

test("a parent that arrives after its children takes over their trace, with its feedback", async () => {
  const project = await newProject();
  const app = application(new ProtobufExporter(settings(project)));
  const parent = app.start({
    "ai.operationId": "ai.generateText",
    "ai.telemetry.functionId": "returns",
    "ai.prompt": '{"prompt":"Can I return it?"}',
    "ai.response.text": "Yes",
    "ai.usage.promptTokens": 200,
    "ai.usage.completionTokens": 14,
  });
  const id = parent.spanContext().traceId;
  app.end(
    app.start(
      {
        "openinference.span.kind": "RETRIEVER",
        "retrieval.documents.0.document.id": "r1",
        "retrieval.documents.0.document.content": "30 days",
      },
      parent,
    ),
    10,
  );
  await app.flush();
  expect((await project.must("GET", "/traffic")).items).toEqual([]);
  await project.must("POST", "/feedback", [{ trace_id: id, thumbs: "down" }]);
  for (const ms of [100, 200]) {
    app.end(
      app.start(
        {
          ...chat("Step", "I'm sorry, I can't help with that."),
          "ai.operationId": "ai.generateText.doGenerate",
        },
        parent,
      ),
      ms,
    );
    await app.flush();
  }
  app.end(parent, 300);
  await app.flush();

  expect((await project.must("GET", `/traffic/${day}`)).categories).toMatchObject([
    {
      name: "returns",
      traces: 1,
      refusals: 0,
      input_tokens: { count: 1, sum: 200 },
      latency_ms: { sum: 300 },
      feedback: { thumbs_down: 1 },
    },
  ]);
  expect((await project.must("GET", `/traces?day=${day}`)).items).toMatchObject([
    {
      id,
      input: "Can I return it?",
      context: { chunks: [{ id: "r1", text: "30 days" }] },
      output: { text: "Yes" },
    },
  ]);
});

test("spans of one trace that race in separate requests all count, also on the plain route", async () => {
  const project = await newProject();
  const app = application(new JsonExporter(settings(project, "/traces")), { batched: false });
  const request = app.start({});
  for (let step = 1; step <= 8; step++) app.end(app.start(chat("Next", `Step ${step}`), request), step * 10);
  await app.flush();
  expect(await project.must("GET", `/traffic/${day}`)).toMatchObject({
    traces: 1,
    categories: [{ output_tokens: { sum: 56 } }],
  });
});

test("spans without messages are counted and never sampled", async () => {
  const project = await newProject();
  const app = application(new ProtobufExporter(settings(project)));
  app.end(app.start({ "gen_ai.operation.name": "chat", "gen_ai.usage.output_tokens": 7 }), 10);
  await app.flush();
  expect((await project.must("GET", `/traffic/${day}`)).categories).toMatchObject([
    { traces: 1, without_content: 1, output_tokens: { sum: 7 } },
  ]);
  expect((await project.must("GET", `/traces?day=${day}`)).items).toEqual([]);
});

test("the SDK is told of a rejected span, and the others are kept", async () => {
  const warn = vi.fn();
  const quiet = () => {};
  diag.setLogger({ warn, error: warn, info: quiet, debug: quiet, verbose: quiet });
  const project = await newProject();
  const app = application(new ProtobufExporter(settings(project)));
  app.end(app.start(chat("Old", "No"), undefined, Date.parse(daysAgo(200))), 10);
  app.end(app.start(chat("New", "Yes")), 10);
  await app.flush();
  diag.disable();
  expect(JSON.stringify(warn.mock.calls)).toContain("Span 0: time: it is older than the retention period");
  expect((await project.must("GET", `/traffic/${day}`)).traces).toBe(1);
});

test("a request that is sent again changes nothing", async () => {
  const project = await newProject();
  const attributes = [{ key: "gen_ai.operation.name", value: { stringValue: "chat" } }];
  const span = {
    traceId: "ab".repeat(16),
    spanId: "cd".repeat(8),
    startTimeUnixNano: `${noon}000000`,
    attributes,
  };
  for (const _ of ["first", "again"])
    expect(
      await project.must("POST", "/otlp/v1/traces", { resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] }),
    ).toEqual({});
  expect((await project.must("GET", "/traffic")).items).toEqual([{ day, traces: 1, revision: 1 }]);
});
