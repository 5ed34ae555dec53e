import { expect, test } from "vitest";
import { check, withChunks } from "../testing.ts";

const fields = {
  input: "Order 881?",
  ...withChunks({ "returns-2": "30 days, up to $1,000.", fees: "A fee of 5%." }),
};

test.each([
  [{ grounded_numbers: true }, "1. You have 30 days for 1000 dollars [returns-2].", "pass"],
  [{ grounded_numbers: true }, "The fee is 5% [returns-2].", "fail"],
  [{ grounded_numbers: true }, "The fee is 5%.", "pass"],
  [{ grounded_numbers: true }, "You have 3 days.", "fail"],
  [{ grounded_numbers: true }, "Order 881.", "fail"],
  [{ grounded_numbers: { allow_input: true } }, "Order 881.", "pass"],
  [{ grounded_numbers: true }, { text: "14 days", retrieved_chunks: [{ id: "fees", text: "14" }] }, "pass"],
  [{ grounded_numbers: true }, { text: "14 days", retrieved_chunk_ids: ["fees", "live"] }, "error"],
])("%j on %j is a %s", async (checks, reply, status) => {
  expect((await check(checks, reply, fields)).status).toBe(status);
});

test("the unsupported number is shown", async () => {
  expect((await check({ grounded_numbers: true }, "30 or 45 days", fields)).place).toBe("45");
});

test("without context even an answer with no numbers does not pass", async () => {
  expect((await check({ grounded_numbers: true }, "Yes.", withChunks({}))).status).toBe("error");
});
