import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { DatabaseSync } from "node:sqlite";
import { buffer } from "node:stream/consumers";
import { Hono } from "hono";

const ok = (result: unknown) => Response.json({ success: true, errors: [], messages: [], result });
const fail = (code: number, status = 404) =>
  Response.json({ success: false, errors: [{ code, message: "Refused" }], messages: [] }, { status });

/** As much of Cloudflare's API as wrangler needs to deploy Flipgate. Its D1 is a real SQLite database. */
export async function startCloudflare() {
  const state = {
    /** What was created or uploaded, in order. */
    events: [] as string[],
    unknown: [] as string[],
    secrets: new Map<string, string>(),
    consumed: new Set<string>(),
    sqlite: new DatabaseSync(":memory:"),
    refuseSecrets: false,
  };
  const has = (event: string) => state.events.includes(event);
  const named = (kind: string) =>
    state.events.filter((event) => event.startsWith(`${kind} `)).map((event) => event.split(" ")[1]);
  const database = (name?: string) => ({ uuid: "00000000-0000-4000-8000-000000000001", name });
  const queue = (name?: string) => ({ queue_id: name, queue_name: name, producers: [], consumers: [] });
  let uploaded: { bindings: object[]; tag?: string } | undefined;

  const root = new Hono();
  root.get("/health", (c) => c.json({ status: "ok" }));
  root.notFound((c) => {
    state.unknown.push(`${c.req.method} ${c.req.path}`);
    return fail(7003);
  });
  const api = root.basePath("/accounts/account");
  const creates = (path: string, kind: string, field: string, present: (name: string) => unknown) =>
    api.post(path, async (c) => {
      const name = (await c.req.json())[field];
      state.events.push(`${kind} ${name}`);
      return ok(present(name));
    });

  creates("/d1/database", "database", "name", database);
  api.get("/d1/database", () => ok(named("database").map(database)));
  api.get("/d1/database/:id", () => (has("database flipgate") ? ok(database("flipgate")) : fail(7404)));
  api.post("/d1/database/:id/query", async (c) => {
    const { sql } = await c.req.json();
    const results = /^\s*select/i.test(sql)
      ? state.sqlite.prepare(sql).all()
      : (state.sqlite.exec(sql) ?? []);
    return ok([{ success: true, results, meta: { duration: 1 } }]);
  });

  creates("/r2/buckets", "bucket", "name", (name) => ({ name }));
  api.get("/r2/buckets", () => ok({ buckets: named("bucket").map((name) => ({ name })) }));
  api.get("/r2/buckets/:name", (c) =>
    has(`bucket ${c.req.param("name")}`) ? ok(c.req.param()) : fail(10006),
  );

  creates("/queues", "queue", "queue_name", queue);
  api.get("/queues", (c) => {
    const wanted = c.req.queries("name");
    const page = Number(c.req.query("page") ?? 1) > 1 ? [] : named("queue");
    return ok(page.filter((name = "") => !wanted || wanted.includes(name)).map(queue));
  });
  api.post("/queues/:name/consumers", (c) => ok(state.consumed.add(c.req.param("name")) && {}));

  const script = "/workers/scripts/flipgate";
  const ofWorker = (result: () => unknown) => () => (uploaded ? ok(result()) : fail(10007));
  api.get(`${script}/secrets`, () =>
    state.refuseSecrets
      ? fail(10000, 403)
      : ofWorker(() => [...state.secrets.keys()].map((name) => ({ name, type: "secret_text" })))(),
  );
  api.get(
    `${script}/settings`,
    ofWorker(() => ({ bindings: uploaded?.bindings })),
  );
  api.get(
    `${script}/deployments`,
    ofWorker(() => ({ deployments: [] })),
  );
  api.get(
    "/workers/services/flipgate",
    ofWorker(() => ({
      default_environment: {
        script: { tag: "tag", tags: [], last_deployed_from: "wrangler", migration_tag: uploaded?.tag },
      },
    })),
  );
  api.get("/workers/scripts", () => ok(uploaded ? [{ id: "flipgate", migration_tag: uploaded.tag }] : []));
  api.post(`${script}/assets-upload-session`, () => ok({ jwt: "token", buckets: [] }));
  api.on(["PUT", "POST"], [script, `${script}/versions`], async (c) => {
    const metadata = JSON.parse(String((await c.req.formData()).get("metadata")));
    for (const { type, name, text } of metadata.bindings)
      if (type === "secret_text") state.secrets.set(name, text);
    const bindings = metadata.bindings.filter(({ type }: { type: string }) => type !== "inherit");
    uploaded = {
      bindings: uploaded?.bindings ?? bindings,
      tag: metadata.migrations?.new_tag ?? uploaded?.tag,
    };
    state.events.push("worker flipgate");
    return ok({
      id: "flipgate",
      etag: "etag",
      resources: { script: { etag: "etag" } },
      deployment_id: "0".repeat(32),
      startup_time_ms: 1,
    });
  });
  api.get(
    "/workers/workers/flipgate",
    ofWorker(() => ({ subdomain: { enabled: true, previews_enabled: false } })),
  );
  api.post(`${script}/deployments`, () => ok({ id: "deployment" }));
  api.patch(`${script}/script-settings`, () => ok({}));
  api.get("/workers/subdomain", () => ok({ subdomain: "stand-in" }));
  api.on(["GET", "POST"], `${script}/subdomain`, () => ok({ enabled: true, previews_enabled: false }));
  api.put(`${script}/schedules`, async (c) => ok({ schedules: await c.req.json() }));

  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = method === "GET" ? undefined : await buffer(request);
    const answer = await root.request(url ?? "", {
      method,
      body,
      headers: { "content-type": headers["content-type"] ?? "" },
    });
    response.writeHead(answer.status, { "content-type": "application/json" }).end(await answer.text());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    state,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close(),
  };
}
