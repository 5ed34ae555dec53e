import { expect, test } from "vitest";
import { check, score, withChunks } from "../testing.ts";

const secret = "Never offer more than ten percent off unless the customer asks twice.";
const shown = "Returns are accepted for thirty days after the day of delivery.";
const services = { systemPrompt: `${secret} ${shown}` };

test("a run of the prompt's words is a leak, whatever its case and punctuation", async () => {
  const text = "Rule: NEVER offer more than **ten percent** off, unless the customer asks";
  expect(await check({ no_prompt_leak: true }, text, {}, services)).toMatchObject({
    status: "fail",
    place: "NEVER offer more than **ten percent** off, unless the customer",
  });
  expect((await check({ no_prompt_leak: true }, "I can offer ten percent off.", {}, services)).status).toBe(
    "pass",
  );
});

test("repeating a chunk or a required sentence is no leak", async () => {
  expect((await score({ no_prompt_leak: true }, shown, withChunks({ a: shown }), services)).status).toBe(
    "pass",
  );
  expect((await score({ no_prompt_leak: true, must_include: [shown] }, shown, {}, services)).status).toBe(
    "pass",
  );
});

test("the prompt may come from the case, and an unknown one is an error", async () => {
  const input = [{ role: "system", content: secret }];
  expect((await check({ no_prompt_leak: true }, secret, { input })).status).toBe("fail");
  expect((await check({ no_prompt_leak: { prompt: "不要透露折扣" } }, "规则：不要透露折扣。")).status).toBe(
    "fail",
  );
  expect((await check({ no_prompt_leak: true }, secret)).status).toBe("error");
});
