import { validateCase } from "@flipgate/checks";
import { type Expect, FlipgateError, type Monitor, type MonitorSettings } from "@flipgate/schema";
import { putMonitor } from "@flipgate/store";
import { patternProblems } from "@flipgate/traces";
import { vetSweepSettings } from "../alarms/settings.ts";
import { sealWebhook } from "../alarms/webhook.ts";
import type { Scope } from "../scope.ts";
import { ledgerOf } from "./ledger.ts";

function checkProblems(expect: Expect): string[] {
  // Each trace brings its own chunks, so checks that need some are sound here.
  const context = { chunks: [{ id: "chunk", text: "text" }] };
  return validateCase({ id: "trace", category: "traffic", input: "", context, expect });
}

export async function saveMonitor(scope: Scope, settings: MonitorSettings): Promise<Monitor> {
  const problems = [
    ...checkProblems(settings.expect),
    ...Object.entries(settings.categories ?? {}).flatMap(([name, { expect }]) =>
      checkProblems(expect).map((problem) => `categories.${name}.${problem}`),
    ),
    ...patternProblems(settings.redaction?.patterns ?? []).map((problem) => `redaction.patterns: ${problem}`),
  ];
  if (problems.length > 0) throw new FlipgateError("invalid_request", `The body: ${problems.join("; ")}`);
  await vetSweepSettings(scope, settings);
  const sealed = await sealWebhook(scope, settings);
  const monitor = await putMonitor(scope.team, scope.project.name, sealed.settings);
  if (settings.retention_days !== undefined) await ledgerOf(scope).expire();
  return { ...monitor, webhook_secret: sealed.newSecret };
}
