import { type CaseEntry, FlipgateError, LIMITS, type Output, type UploadedOutput } from "@flipgate/schema";

/** Each case's outputs in the order of their trials, which may be numbered from 0 or from 1. */
export function groupOutputs(outputs: UploadedOutput[], entries: CaseEntry[]): Map<string, Output[]> {
  const known = new Set(entries.map((entry) => entry.id));
  const byCase = new Map<string, Map<number, Output>>();
  for (const [index, { case_id, trial = 0, ...output }] of outputs.entries()) {
    const refuse = (
      field: string,
      problem: string,
      code: "invalid_request" | "too_large" = "invalid_request",
    ): never => {
      throw new FlipgateError(code, `outputs[${index}].${field}: ${problem}`);
    };
    const name = JSON.stringify(case_id);
    if (!known.has(case_id)) refuse("case_id", `the dataset has no case ${name}.`);
    const trials = byCase.get(case_id) ?? new Map<number, Output>();
    if (trials.has(trial))
      refuse("trial", `case ${name} already has an output. Give each of its outputs its own trial.`);
    if (trials.size === LIMITS.trials)
      refuse("trial", `case ${name} has more than ${LIMITS.trials} outputs.`, "too_large");
    if (Buffer.byteLength(JSON.stringify(output)) > LIMITS.outputBytes) {
      refuse("text", `the output of case ${name} is over ${LIMITS.outputBytes / 2 ** 20} MiB.`, "too_large");
    }
    byCase.set(case_id, trials.set(trial, output));
  }
  return new Map(
    byCase
      .entries()
      .map(([id, trials]) => [id, [...trials].sort(([a], [b]) => a - b).map(([, output]) => output)]),
  );
}

/** No uploaded output goes unchecked, so there are at least as many trials as any case has outputs. */
export function countTrials(outputs: Map<string, Output[]>, asked: number | undefined): number {
  const most = outputs.values().reduce((count, trials) => Math.max(count, trials.length), 1);
  if (asked === undefined || asked >= most) return asked ?? most;
  throw new FlipgateError("invalid_request", `trials: it is ${asked}, but a case has ${most} outputs.`);
}
