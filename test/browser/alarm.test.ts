import { expect } from "vitest";
import { daysAgo, makeTraces, newProject } from "../support/index.ts";
import { inspect, signIn, test } from "./browser.ts";
import { MARKUP, supportCases } from "./returns.ts";

test("alarm to new case", async ({ page }) => {
  const project = await newProject(supportCases(3));
  await project.must("PUT", "/monitor", { expect: { must_include: ["30 days"] } });
  for (const ago of [5, 4, 3, 2, 1]) {
    const day = daysAgo(ago);
    const traces = makeTraces("returns", 30, day).map((trace, index) => ({
      ...trace,
      input: `How long do I have to return order ${2000 + index}?`,
      output: {
        text: ago === 1 && index < 24 ? `You have 90 days. ${MARKUP}` : "You have 30 days.",
        latency_ms: 600,
      },
    }));
    await project.must("POST", "/traces", traces);
    await project.must("POST", "/sweeps?wait=true", { day });
  }
  const button = (name: string) => page.getByRole("button", { name, exact: true });

  await signIn(page, project.team, "/projects/support/production");
  const alarm = page.getByRole("link", { name: "The open alarm in returns" });
  await alarm.waitFor();
  await inspect(page, "drift");
  await alarm.click();
  await button("Acknowledge").click();
  await page.getByText(MARKUP).first().waitFor();
  await inspect(page, "alarm");

  await button("Make this a case").click();
  await page.getByLabel("Dataset").waitFor();
  await button("Draft the cases").click();
  await page.getByLabel("Must not include").fill("90 days");
  await inspect(page, "alarm-drafts");
  await button("Replay the failures").click();
  await page.getByText("Caught", { exact: true }).waitFor();
  await button("Add 1 case to golden").click();
  await page.getByText("Added to golden, as version 2.").waitFor();
  await button("Done").click();
  await button("Resolve").click();
  await button("Resolve the alarm").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const [resolved] = (await project.must("GET", "/alarms?status=resolved")).items;
  const stored = await project.must("GET", `/datasets/golden/versions/2/case?case_id=${resolved.cases[0]}`);
  expect(stored.case).toMatchObject({
    incident: resolved.id,
    expect: { must_include: ["30 days"], must_not_include: ["90 days"] },
  });
  expect(stored.case.draft).toBeUndefined();

  await page.getByRole("link", { name: "Alarms" }).click();
  await page.getByLabel("Status").selectOption("resolved");
  await page.getByRole("link", { name: "Pass rate in returns" }).waitFor();
  await inspect(page, "alarms");
  await button("Traces").click();
  const trace = page.getByRole("link", { name: "order 2029" });
  await trace.waitFor();
  await inspect(page, "traces");
  await trace.click();
  await button("Make this a case").waitFor();
  await inspect(page, "trace");
  await button("Make this a case").click();
  await page.getByLabel("Dataset").waitFor();
  await button("Create the draft").click();
  await page.getByLabel("Must include").fill("30 days");
  await button("Save expectations").click();
  await page.getByText("From production").waitFor();
});
