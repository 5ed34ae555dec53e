import type { Report, Run } from "@flipgate/schema";
import { type UseQueryOptions, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, apiQuery, queryClient, useApi } from "../../lib/api.ts";

export function isActive(run: Run | undefined): boolean {
  return run?.status === "queued" || run?.status === "running";
}

export function useRun(project: string, id: string): UseQueryResult<Run> {
  return useApi("getRun", { project, id }, { refetchInterval: ({ state }) => isActive(state.data) && 700 });
}

function reportQuery(project: string, id: string): UseQueryOptions<Report> {
  return {
    queryKey: ["report", project, id],
    queryFn: async () => (await api.getReport({ project, id, format: "json" })).json(),
    // A finished run never changes.
    staleTime: "static",
  };
}

/** Every case's outcome, which exists once the run has ended. */
export function useReport({ project, id, finished_at }: Run): UseQueryResult<Report> {
  return useQuery({ ...reportQuery(project, id), enabled: finished_at !== null });
}

/** Starts both reads while the page's code is still loading. The page itself shows any error. */
export function preloadRun({
  params: { project, run: id },
}: {
  params: { project: string; run: string };
}): void {
  queryClient.fetchQuery(apiQuery("getRun", { project, id })).then(
    (run) => (run.finished_at ? queryClient.prefetchQuery(reportQuery(project, id)) : undefined),
    () => {},
  );
}
