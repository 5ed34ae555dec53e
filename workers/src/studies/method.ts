import type { JudgeRecord, StudyRecord, Team } from "@flipgate/store";
import type { Job } from "../runner/job.ts";
import type { Work } from "../runner/workflow.ts";

/** A study under way, with the version of the judge that it began with. */
export interface Inquiry {
  team: Team;
  study: StudyRecord;
  judge: JudgeRecord;
}

/** What one kind of study does. Its plan is fixed when it starts, and lists the items to judge. */
export interface Method<Plan extends { items: unknown[] }> {
  /** The same number for every item whose answers are all there. */
  jobs(inquiry: Inquiry, plan: Plan, item: Plan["items"][number]): Job[];
  /** Gives the findings. Must be safe to repeat. */
  conclude(inquiry: Inquiry, plan: Plan): Promise<object>;
}

export function workOfStudy({ team_id, id }: StudyRecord): Work {
  return { kind: "study", team: team_id, id };
}
