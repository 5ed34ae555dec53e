import type { Command } from "commander";

export interface CommandEntry {
  name: string;
  summary: string;
  /** Only the chosen command is loaded. Its `define` adds the arguments, options and action. */
  load: () => Promise<{ define: (command: Command) => void }>;
  /** It works on Node 20. Any other command moves to the packaged Node when the system's is too old. */
  anyNode?: true;
}

export const COMMANDS: CommandEntry[] = [
  { name: "demo", summary: "Watch the gate work, with no key or network", load: () => import("./demo.ts") },
  {
    name: "init",
    summary: "Write a flipgate.yaml, cases and a CI workflow",
    load: () => import("./init.ts"),
  },
  {
    name: "run",
    summary: "Push the cases, run them, and exit with the gate's verdict",
    load: () => import("./run.ts"),
    anyNode: true,
  },
  {
    name: "push",
    summary: "Upload the case files as a version of the dataset",
    load: () => import("./push.ts"),
    anyNode: true,
  },
  {
    name: "apply",
    summary: "Send flipgate.yaml's project settings and targets to the server",
    load: () => import("./apply.ts"),
    anyNode: true,
  },
  { name: "baseline", summary: "Approve, list and promote baselines", load: () => import("./baseline.ts") },
  { name: "runs", summary: "List runs, newest first", load: () => import("./runs.ts") },
  {
    name: "report",
    summary: "Print or save a run's report",
    load: () => import("./report.ts"),
    anyNode: true,
  },
  {
    name: "results",
    summary: "Print a run's results, as a JSON line for each case",
    load: () => import("./results.ts"),
    anyNode: true,
  },
  { name: "diff", summary: "Show what changed between two runs", load: () => import("./diff.ts") },
  {
    name: "rerun",
    summary: "Repeat only the cases that ended in an error",
    load: () => import("./rerun.ts"),
    anyNode: true,
  },
  { name: "cancel", summary: "Cancel a run", load: () => import("./cancel.ts"), anyNode: true },
  {
    name: "flaky",
    summary: "List flaky cases, or show the history of one",
    load: () => import("./flaky.ts"),
  },
  {
    name: "quarantine",
    summary: "Keep flaky cases from blocking, for a while",
    load: () => import("./quarantine.ts"),
  },
  { name: "target", summary: "List and test targets", load: () => import("./target.ts") },
  { name: "secret", summary: "Store the keys that targets need", load: () => import("./secret.ts") },
  { name: "team", summary: "Create a team and its key", load: () => import("./team.ts"), anyNode: true },
  { name: "serve", summary: "Run Flipgate on this machine", load: () => import("./serve.ts") },
];
