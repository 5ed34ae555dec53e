import type { Run } from "@flipgate/schema";
import { dateTime } from "./format.ts";

/** A run in one line, for a list to choose from. */
export function runOption(run: Run): [id: string, label: string] {
  const made = [run.prompt_version, run.model_version ?? run.target_name, run.commit?.slice(0, 7)];
  return [
    run.id,
    [...new Set([run.branch, ...made]), run.dataset.name, dateTime(run.created_at), run.id.slice(-6)]
      .filter(Boolean)
      .join(" · "),
  ];
}
