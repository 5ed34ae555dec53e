import { expect, test } from "vitest";
import { check, score } from "./testing.ts";

test.each([
  [{ pass: true }, undefined, { status: "pass" }],
  [{ pass: false, reason: "Curt" }, undefined, { status: "fail", reason: "Curt" }],
  [{ score: 0.5 }, 0.5, { status: "pass", score: 0.5 }],
  [{ score: 0.4, pass: true }, 0.5, { status: "fail", score: 0.4 }],
  [{ score: 1 }, undefined, { status: "error" }],
  [{ pass: true }, 0.5, { status: "error" }],
  [{ pass: "false" }, undefined, { status: "error" }],
  [{ score: Number.NaN }, 0.5, { status: "error" }],
])("the reply %j with min_score %s gives %j", async (reply, min_score, result) => {
  const post = async () => reply;
  expect(await check({ scorers: [{ target: "tone", min_score }] }, "Hi", {}, { post })).toMatchObject(result);
});

test("each scorer gets the case and the answer, and one's outage is only its own error", async () => {
  const bodies = [];
  const post = async (target, body) => {
    if (target === "down") throw new Error("HTTP 500");
    bodies.push(body);
    return { pass: true };
  };
  const scorers = [{ target: "down" }, { target: "tone", params: { formal: true } }];
  expect((await score({ scorers }, "Hi", { input: "Hello" }, { post })).checks).toEqual([
    { name: "scorers.down", status: "error", reason: "HTTP 500" },
    { name: "scorers.tone", status: "pass" },
  ]);
  expect(bodies).toMatchObject([
    { id: "case", input: "Hello", output: { text: "Hi" }, params: { formal: true } },
  ]);
});
