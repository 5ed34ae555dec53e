import type { Run } from "@flipgate/schema";
import type { Pipeline } from "../pipelines/pipeline.ts";
import { chooseSource, type SourceOptions } from "../pipelines/source.ts";
import { currentCommit } from "../revision/index.ts";
import type { Workspace } from "../workspace.ts";

/** The pipeline that must answer for a child of `run`, if `run` was local. */
export function pipelineFor(
  { config }: Workspace,
  run: Run,
  options: SourceOptions,
): (() => Pipeline) | undefined {
  if (run.source !== "local") return undefined;
  const named = options.exec ?? options.local ?? config.exec ?? config.local;
  if (!named)
    throw new Error(`Run ${run.id} was answered by a local pipeline. Name it with --exec or --local.`);
  const commit = currentCommit(config.dir);
  if (run.commit && commit && commit !== run.commit) {
    throw new Error(
      `Run ${run.id} tested commit ${run.commit}, and ${commit} is checked out. ` +
        "Check out the run's commit, so that all its answers come from the same code, or start a new run.",
    );
  }
  return chooseSource(config, options).startPipeline;
}
