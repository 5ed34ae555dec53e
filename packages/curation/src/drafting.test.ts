import { describeCase } from "@flipgate/datasets";
import { expect, test } from "vitest";
import { acceptDrafts, applyDraft } from "./drafting.ts";

const item = { id: "a", category: "c", input: "How long do returns take?", reference: "30 days" };

test("a draft gates only once accepted, and keeps its label", async () => {
  const draft = await applyDraft(item, '```json\n{"must_include":["30 days"],"min_words":5}\n```', "small");
  expect(describeCase(draft).draft).toBe("unaccepted");
  const { cases, accepted } = acceptDrafts([draft, { ...item, id: "b", draft: true }]);
  expect(accepted).toEqual(["a"]);
  expect(cases.map((each) => [describeCase(each).draft, each.model_labelled])).toEqual([
    [undefined, "small"],
    ["unaccepted", undefined],
  ]);
  expect(() => acceptDrafts(cases, ["b"])).toThrow(/nothing to check/);
  expect(() => acceptDrafts(cases, ["z"])).toThrow(/no case "z"/);
});

test.each([
  ["Sure!", /not valid JSON/],
  ['{"draft":false,"must_include":["30"]}', /draft: unknown key/],
  ['{"must_include":["30"],"min_words":9,"max_words":2}', /not valid/],
  ['{"max_words":50}', /nonsense/],
  ["{}", /nonsense/],
  ['{"must_include":["60 days"]}', /own reference/],
])("refuses the draft %s", async (reply, message) => {
  await expect(applyDraft(item, reply, "small")).rejects.toThrow(message);
});
