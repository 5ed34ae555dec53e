import { plural, shellWord } from "@flipgate/schema/wording";
import { scored } from "./counts.ts";
import type { Subject } from "./subject.ts";

export function points(difference: number): string {
  return plural(Number((difference * 100).toFixed(1)), "point");
}

export function dollars(amount: number): string {
  return `$${Number(amount.toPrecision(3))}`;
}

export function ids(subjects: readonly Subject[]): string[] {
  return subjects.map(({ entry }) => entry.id);
}

/** Such as: passed 5 of 5 before, 0 of 8 now. */
export function history({ before, total }: Subject): string {
  const now = `${total.passed} of ${scored(total)} now`;
  return before ? `passed ${before.passed} of ${scored(before)} before, ${now}` : `passed ${now}`;
}

/** The first few cases with their evidence. */
export function examples(subjects: readonly Subject[]): string {
  const shown = subjects.slice(0, 3).map((subject) => `${subject.entry.id} (${history(subject)})`);
  return shown.join(", ") + (subjects.length > 3 ? ` and ${subjects.length - 3} more` : "");
}

export const commands = {
  approve: (run: string): string => `flipgate baseline approve ${shellWord(run)} --reason "why"`,
  rerun: (run: string): string => `flipgate rerun ${shellWord(run)}`,
  run: "flipgate run",
  record: 'flipgate run --approve "why"',
  quarantine: (id: string): string =>
    // An id that starts with a dash would be read as an option.
    id.startsWith("-")
      ? `flipgate quarantine add --reason "why" --days 14 -- ${shellWord(id)}`
      : `flipgate quarantine add ${shellWord(id)} --reason "why" --days 14`,
};
