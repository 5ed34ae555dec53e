import type { Project } from "@flipgate/schema";
import type { Team } from "@flipgate/store";
import type { Env } from "./env.ts";

/** Where, and as whom, a request acts. */
export interface Scope {
  env: Env;
  team: Team;
  project: Project;
  /** The name of the key, for the record of who approved what. */
  actor: string;
}
