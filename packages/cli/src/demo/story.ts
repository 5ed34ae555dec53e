import { print } from "../terminal.ts";
import { CALIBRATION, COMPARISON } from "./calibration.ts";
import { PRODUCTION } from "./production.ts";
import { exampleCases, gateChange, type Stage } from "./stage.ts";

export interface Step {
  title: string;
  /** Throws when Flipgate does not do what the title says. */
  play(stage: Stage): Promise<unknown>;
}

export const STORY: Step[] = [
  {
    title: "Upload the golden set, and approve today's answers as the baseline",
    async play({ client, project, dataset }) {
      const upload = await client.uploadCases({ project, name: dataset, body: await exampleCases() });
      const query = { wait: true };
      const body = { dataset, target: "original", prompt_version: "original", trials: 5 };
      const run = await client.createRun({ project, query, body });
      const reason = "The assistant as it runs today";
      const baseline = await client.approveBaseline({ project, query, body: { run: run.id, reason } });
      if (baseline.status !== "approved") throw new Error(`The baseline is ${baseline.status}`);
      print(`Uploaded ${upload.case_count} cases in ${run.categories.length} categories.`);
      print(`Approved ${run.id}: ${run.totals.passed} cases pass, over ${baseline.trials} trials each.`);
    },
  },
  {
    title: "A friendlier greeting changes the wording, and one answer slips by chance. It should pass",
    play: (stage) => gateChange(stage, "friendlier", "pass"),
  },
  {
    title: "A shorter prompt drops the required credit disclosure. It should be blocked",
    play: (stage) => gateChange(stage, "shorter", "fail"),
  },
  CALIBRATION,
  COMPARISON,
  PRODUCTION,
];
