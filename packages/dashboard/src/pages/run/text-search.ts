import { type Case, type CaseResult, inputText, type Run } from "@flipgate/schema";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../lib/api.ts";
import { mentions } from "./filter.ts";

const TYPING_PAUSE_MS = 350;

async function eachLine<T>({ body }: Response, visit: (item: T) => void): Promise<void> {
  let rest = "";
  const write = (chunk: string): void => {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) visit(JSON.parse(line));
  };
  await body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
}

/** The cases whose input or answer holds the text. Both are streamed and dropped, as a run can hold gigabytes. */
export function useTextSearch({ project, id, dataset }: Run, text: string): UseQueryResult<Set<string>> {
  return useQuery({
    queryKey: ["text-search", project, id, text],
    enabled: text !== "",
    staleTime: "static",
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      signal.throwIfAborted();
      const found = new Set<string>();
      const [cases, results] = await Promise.all([
        api.exportCases({ project, name: dataset.name, version: dataset.hash, format: "jsonl", signal }),
        api.getResults({ project, id, signal }),
      ]);
      await Promise.all([
        eachLine<Case>(cases, (item) => mentions(inputText(item.input), text) && found.add(item.id)),
        eachLine<CaseResult>(results, (item) => mentions(item.output?.text, text) && found.add(item.case_id)),
      ]);
      return found;
    },
  });
}
