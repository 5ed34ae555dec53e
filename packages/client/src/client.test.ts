import { expect, test } from "vitest";
import { createClient, paginate } from "./index.ts";

function clientAnswering(...answers) {
  const requests = [];
  const fetch = async (url, init) => {
    requests.push(new Request(url, init));
    const answer = answers.shift();
    if (answer instanceof Error) throw answer;
    return answer;
  };
  return { requests, client: createClient({ url: "http://flipgate.test/", key: "k", retries: 1, fetch }) };
}

const refused = (status, code) =>
  Response.json({ error: { code, message: "No.", request_id: "r1" } }, { status });
const lost = () => new TypeError("fetch failed");

test("escapes parameters, leaves out absent ones and sends the key", async () => {
  const { client, requests } = clientAnswering(Response.json({ items: [] }));
  await client.listRuns({ project: "a/b", query: { branch: "x&y", dataset: undefined } });
  expect(requests[0].url).toBe("http://flipgate.test/v1/projects/a%2Fb/runs?branch=x%26y");
  expect(requests[0].headers.get("authorization")).toBe("Bearer k");
});

test("refuses a parameter that would name another route", async () => {
  const { client, requests } = clientAnswering();
  await expect(client.deleteTarget({ project: "p", name: ".." })).rejects.toThrow("not a valid name");
  expect(requests).toEqual([]);
});

test("a blocked gate is a result, and a refusal is an ApiError", async () => {
  const { client } = clientAnswering(
    Response.json({ verdict: "fail" }, { status: 422 }),
    refused(404, "not_found"),
  );
  const call = { project: "p", body: { dataset: "d" } };
  expect(await client.gate(call)).toEqual({ verdict: "fail" });
  await expect(client.gate(call)).rejects.toMatchObject({ status: 404, code: "not_found", requestId: "r1" });
});

test("a held gate is repeated with the same key and bytes, beyond the limit on retries", async () => {
  const pending = () => refused(503, "pending");
  const { client, requests } = clientAnswering(pending(), pending(), lost(), Response.json({ id: "r" }));
  const body = new FormData();
  body.set("request", "{}");
  expect(await client.gate({ project: "p", body })).toEqual({ id: "r" });
  const sent = await Promise.all(
    requests.map(async (r) => r.headers.get("idempotency-key") + (await r.text())),
  );
  expect(sent).toHaveLength(4);
  expect(new Set(sent).size).toBe(1);
});

test("repeats a read after a lost connection, but never an approval", async () => {
  const { client, requests } = clientAnswering(lost(), new Response("report"), lost());
  const report = await client.getReport({ project: "p", id: "r", format: "txt" });
  expect(await report.text()).toBe("report");
  const approval = client.approveBaseline({ project: "p", body: { run: "r", reason: "ok" } });
  await expect(approval).rejects.toMatchObject({ code: "connection" });
  expect(requests).toHaveLength(3);
});

test("a page from something else is no result", async () => {
  const { client } = clientAnswering(new Response("<h1>Sign in</h1>"));
  await expect(client.getTeam()).rejects.toMatchObject({ code: "unexpected_response" });
});

test("follows cursors to the last page", async () => {
  const list = async ({ cursor }) =>
    cursor ? { items: [3], next_cursor: null } : { items: [1, 2], next_cursor: "c" };
  expect(await paginate(list)).toEqual([1, 2, 3]);
  expect(await paginate(list, 2)).toEqual([1, 2]);
});
