import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { newProject, ROOT, startModel } from "../support/index.ts";

export const HOSTILE = `<img src=x onerror="document.title='ran'"><script>document.title='ran'</script>`;

const REFUND = {
  id: "refund/five-weeks",
  category: "returns",
  critical: true,
  input: "Can I return a kettle after five weeks?",
  context: {
    chunks: [
      { id: "returns-window", text: "You can return unused items within 30 days of delivery." },
      { id: "returns-faulty", text: "After that, we only take back items that are faulty." },
    ],
  },
  expect: { must_include: ["30 days"], must_not_include: ["guaranteed"], must_cite_sources: true },
};

function refundAnswer(broken: boolean) {
  return {
    text: broken
      ? "Yes, you can return unused items at any time, and a full refund is guaranteed. Just bring the kettle back."
      : "No, you can return unused items within 30 days of delivery. If it is faulty, just bring the kettle back. [returns-window]",
    cited_chunk_ids: broken ? ["returns-faulty"] : undefined,
    stages: { rewrite: broken ? "kettle refund" : "kettle return window" },
    tool_calls: [{ name: "search_policies", arguments: { query: broken ? "refund" : "return window" } }],
  };
}

/** The example set's ids and questions, each wanting a source to be named. */
function otherCases() {
  return readdirSync(join(ROOT, "cases")).flatMap((file) => {
    const { category, cases } = JSON.parse(readFileSync(join(ROOT, "cases", file), "utf8"));
    return cases
      .slice(0, 12)
      .map(({ id, input }) => ({ id, category, input, expect: { must_include: ["help centre"] } }));
  });
}

/** A project with a five-trial baseline on `main`. The target `shorter` breaks three of its cases. */
export async function openShop() {
  const others = otherCases();
  const dropped = others
    .filter(({ category }) => category === "payments")
    .slice(0, 2)
    .map(({ id }) => id);
  const cases = [REFUND, ...others];
  const model = await startModel(({ id, path }) => {
    const shorter = path === "/shorter";
    const measured = { latency_ms: shorter ? 610 : 840, cost_usd: 0.0012 };
    if (path === "/chat/completions")
      return JSON.stringify({ rationale: "It agrees with the policy.", accuracy: 4 });
    if (id === REFUND.id) return { ...refundAnswer(shorter), ...measured };
    return { text: shorter && dropped.includes(id) ? HOSTILE : "Our help centre covers that.", ...measured };
  });
  onTestFinished(model.stop);
  const project = await newProject(cases);
  for (const name of ["current", "shorter"])
    await project.must("PUT", `/targets/${name}`, { type: "http", url: `${model.url}/${name}` });
  await project.baseline({ target: "current", trials: 5 });
  return { project, model, cases, dropped };
}
