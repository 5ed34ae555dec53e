import type { Alarm, AlarmCases } from "@flipgate/schema";

function oneLine(text = ""): string {
  return text.replace(/\s+/g, " ");
}

export function describeAlarm(alarm: Alarm, examples = Number.POSITIVE_INFINITY): string {
  const { id, status, signal, message, start_day, day, last_day, recovered, cases, resolution } = alarm;
  return [
    `${id} (${signal}, ${status}): ${message}`,
    `  Likely since ${start_day}, found on ${day}${recovered ? `, recovered after ${last_day}` : ""}.`,
    ...(cases.length > 0 ? [`  Guarded by ${cases.join(", ")}.`] : []),
    ...(resolution
      ? [`  Resolved by ${resolution.by}${resolution.reason ? `: ${resolution.reason}` : "."}`]
      : []),
    ...alarm.examples
      .slice(0, examples)
      .flatMap(({ trace_id, case_id, input, output, reason }) => [
        `  ${trace_id ?? case_id}: ${oneLine(reason)}`,
        `    Asked:    ${oneLine(input)}`,
        `    Answered: ${oneLine(output)}`,
      ]),
  ].join("\n");
}

export function describeReplays({ replays }: AlarmCases): string {
  const caught = replays.filter((replay) => replay.caught).length;
  const covered = replays.filter((replay) => replay.covered_by !== null).length;
  return [
    ...replays.map(({ case_id, caught, reason }) => {
      const verdict = caught === null ? "unknown" : caught ? "caught" : "missed";
      return `  ${case_id} ${verdict}: ${oneLine(reason)}`;
    }),
    `With these cases, the gate's checks fail ${caught} of the ${replays.length} answers that production gave. ` +
      `The dataset already asked ${covered} of their questions.`,
  ].join("\n");
}
