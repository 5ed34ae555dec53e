import { createClient } from "@flipgate/client";
import { expect } from "vitest";
import { dayOfTraces, makeCases, newMonitored, outputsFor } from "../support/index.ts";
import { inspect, signIn, test } from "./browser.ts";

test("the overview shows an open alarm, and a viewer is offered nothing that would be refused", async ({
  page,
}) => {
  const cases = makeCases("billing", 2);
  const project = await newMonitored(cases);
  await project.monitor({ dataset: "golden" });
  await project.traces(...[7, 6, 5, 4].map((age) => dayOfTraces(age, "policy", 20, age > 4 ? 0 : 18)));
  await project.sweepAll(7, 6, 5, 4);
  await project.run({ outputs: outputsFor(cases) });
  const [alarm] = await project.alarms();
  const { key } = await project.team.client.createKey({ body: { name: "guest", role: "viewer" } });

  await signIn(page, { ...project.team, client: createClient({ url: project.team.url, key }) });
  await page.getByRole("region", { name: "Unresolved alarms" }).getByText(alarm.message).waitFor();
  await inspect(page, "project-alarm");

  await page.getByRole("link", { name: "Pass rate" }).click();
  await page.waitForURL(`**/alarms/${alarm.id}`);
  await page.goBack();
  await page.getByRole("link", { name: "main" }).click();
  await page.getByRole("region", { name: "Verdict" }).waitFor();
  expect(await page.getByRole("button", { name: "Approve as baseline" }).count()).toBe(0);
  await page.getByRole("link", { name: "Settings" }).click();
  expect(await page.getByRole("navigation", { name: "Settings" }).innerText()).toBe("Targets");
});
