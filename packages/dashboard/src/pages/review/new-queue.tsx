import { useNavigate } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { api, useAction, useAll, useApi } from "../../lib/api.ts";
import { runOption } from "../../lib/runs.ts";
import { Dialog, Empty, type Fields, Form, Loaded, Select, TextField } from "../../ui/index.ts";
import { NoJudge } from "../judges/no-judge.tsx";

export function NewQueue({ project, onClose }: { project: string; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const runs = useApi("listRuns", { project });
  const judges = useAll("listJudges", { project });
  const create = useAction(
    (field: Fields) =>
      api.createReviewQueue({
        project,
        body: { run: field("run"), judge: field("judge"), size: Number(field("size")) },
      }),
    ({ id }) => navigate({ to: "/projects/$project/review/queues/$id", params: { project, id } }),
  );
  const finished = runs.data?.items.filter((run) => run.status === "finished") ?? [];
  return (
    <Dialog title="Draw answers to label" onClose={onClose}>
      <Loaded query={runs.data ? judges : { ...runs, data: undefined }}>
        {(all) => {
          if (all.length === 0) return <NoJudge />;
          if (finished.length === 0) return <Empty title="No run has finished yet" command="flipgate run" />;
          return (
            <Form action={create} submit="Start labelling" onCancel={onClose}>
              <Select label="Run" name="run" options={finished.map(runOption)} />
              <Select
                label="Judge"
                name="judge"
                options={all.map(({ name }) => name)}
                hint="You will score by its rubric."
              />
              <TextField
                label="Answers"
                name="size"
                type="number"
                min={100}
                max={200}
                defaultValue={150}
                required
                hint="Drawn at random from every category. A smaller run is taken whole."
              />
            </Form>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
