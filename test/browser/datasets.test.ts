import { expect } from "vitest";
import { newProject, saying } from "../support/index.ts";
import { inspect, signIn, test } from "./browser.ts";
import { supportCases } from "./returns.ts";

test("cases are previewed and uploaded, and a draft's answers show only once its expectations are saved", async ({
  page,
}) => {
  const cases = [
    ...supportCases(9),
    { id: "gift-card", category: "returns", input: "Can I return a gift card?", draft: true },
  ];
  const project = await newProject();
  await signIn(page, project.team, "/projects/support/datasets");
  await page.getByRole("button", { name: "Upload cases" }).click();
  const file = {
    name: "cases.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(cases)),
  };
  await page.getByLabel("Case files").setInputFiles(file);
  await page.getByText("Nothing is stored yet").waitFor();
  await inspect(page, "upload");
  await page.getByRole("button", { name: "Upload", exact: true }).click();
  await page.getByText("This is the first version").waitFor();
  await project.run({ outputs: saying(cases, "Of course, within 30 days.") });

  await page.getByRole("button", { name: "Cases", exact: true }).click();
  await page.getByRole("link", { name: "gift-card" }).click();
  await page.getByText("Hidden until you save expectations").waitFor();
  expect(await page.getByText("Of course").count()).toBe(0);
  await page.getByLabel("Must include").fill("cannot be returned");
  await page.getByLabel("Accepted").check();
  await page.getByRole("button", { name: "Save expectations" }).click();
  await page.getByText("Of course, within 30 days.").first().waitFor();
  await page.getByText("Fail", { exact: true }).waitFor();
  await inspect(page, "draft");

  await page.getByRole("link", { name: "golden" }).click();
  for (const [tab, shown] of [
    ["Cases", "Can I return a gift card?"],
    ["Coverage", "Other or unset"],
    ["Audit", "Small category"],
    ["Versions", "0 added, 1 edited, 0 removed, 9 unchanged"],
  ]) {
    await page.getByRole("button", { name: tab, exact: true }).click();
    await page.getByText(shown).waitFor();
    await inspect(page, `dataset-${tab.toLowerCase()}`);
  }

  await page.getByRole("button", { name: "Upload cases" }).click();
  await page.getByLabel("Case files").setInputFiles(file);
  await page.getByText("These files replace the cases of golden").waitFor();
});
