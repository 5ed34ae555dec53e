import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { answerer } from "./answerer.ts";
import { ExecPipeline } from "./exec.ts";

/** `body` runs for each question `q`, and has `say` and `sleep`. */
function start(body, limits = {}) {
  const dir = mkdtempSync(join(tmpdir(), "flipgate-"));
  writeFileSync(
    join(dir, "pipeline.cjs"),
    `const say = (reply) => console.log(JSON.stringify(reply));
     const sleep = require("node:timers/promises").setTimeout;
     let open = 0;
     require("node:readline").createInterface({ input: process.stdin }).on("line", async (line) => {
       const q = JSON.parse(line);
       ${body}
     });`,
  );
  const pipeline = new ExecPipeline(`"${process.execPath}" pipeline.cjs`, dir, {
    timeoutMs: 20_000,
    ...limits,
  });
  onTestFinished(() => pipeline.close().then(() => rmSync(dir, { recursive: true })));
  const answer = answerer(pipeline);
  return async (id, turns = []) => {
    const { output, error } = await answer({ id, input: id, context: {}, retrieval: "frozen" }, turns);
    return error ? { error } : [output, ...(output.turns ?? [])].map(({ text }) => text).join();
  };
}

test("logging on stdout shifts no answer", async () => {
  const ask = start(`
    console.log("loading..."); say({ level: "warn", error: "slow" }); say(7); say(null);
    say({ text: q.input });`);
  const ids = ["a", "b\u2028c", "d"];
  expect(await Promise.all(ids.map((id) => ask(id)))).toEqual(ids);
});

test("replies with ids may come in any order, with several trials of a case in flight", async () => {
  const ask = start(
    `if (q.id === "first") return say({ id: q.id, text: q.input });
     globalThis.held = [q, ...(globalThis.held ?? [])];
     if (held.length === 4) for (const { id, input } of held) say({ id, text: input });`,
    { concurrency: 4 },
  );
  const ids = ["first", "a", "b", "a", "c"];
  expect(await Promise.all(ids.map((id) => ask(id)))).toEqual(ids);
});

test("a pipeline that does not repeat ids gets one question at a time, whatever the concurrency", async () => {
  const ask = start(`const seen = ++open; await sleep(20); open--; say({ text: q.id + seen });`, {
    concurrency: 4,
  });
  expect(await Promise.all(["a", "b", "c"].map((id) => ask(id)))).toEqual(["a1", "b1", "c1"]);
});

test("two trials of a conversation never take each other's turns", async () => {
  const ask = start(
    `await sleep(++open % 2 ? 0 : 30); say({ id: q.id, text: Array.isArray(q.input) ? "later" : "opening" });`,
    { concurrency: 4 },
  );
  await ask("first");
  expect(await Promise.all([ask("a", ["and?"]), ask("a", ["and?"])])).toEqual([
    "opening,later",
    "opening,later",
  ]);
});

test("a reported error or a malformed output is that case's error alone", async () => {
  const ask = start(
    `say({ a: { error: "quota" }, b: { text: 5 }, c: { text: "fine", error: null } }[q.id]);`,
  );
  expect(await Promise.all(["a", "b", "c"].map((id) => ask(id)))).toEqual([
    { error: "quota" },
    { error: expect.stringContaining("text: expected string") },
    "fine",
  ]);
});

test("a stuck process is replaced, and the next question gets its own answer", async () => {
  const ask = start(`while (q.id === "stuck"); say({ text: q.input });`, { timeoutMs: 3_000 });
  expect(await Promise.all([ask("stuck"), ask("b")])).toEqual([
    { error: expect.stringContaining("no reply") },
    "b",
  ]);
});

test("its death stops every question, with its last words", async () => {
  const ask = start(`console.error("out of memory"); process.exit(9);`);
  await expect(ask("a")).rejects.toThrow(/exited with code 9.*out of memory/s);
  await expect(ask("b")).rejects.toThrow("exited with code 9");
});
