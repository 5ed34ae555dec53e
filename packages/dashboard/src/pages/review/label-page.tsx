import type { ReviewItem, ReviewQueue } from "@flipgate/schema";
import { Link, useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { api, useAll, useApi } from "../../lib/api.ts";
import { Answered, Asked, Card, Loaded, PageHeader } from "../../ui/index.ts";
import { useRater } from "./rater.tsx";
import { ScoreSheet, type Scores } from "./score-sheet.tsx";
import { READ_ONCE, Worklist } from "./worklist.tsx";

const scoresOf = (item: ReviewItem): Scores => new Map(Object.entries(item.scores));

function Labelling({
  project,
  queue,
  rater,
}: {
  project: string;
  queue: ReviewQueue;
  rater: string;
}): ReactNode {
  const query = useAll("listReviewItems", { project, id: queue.id, query: { rater } }, READ_ONCE);
  const save = ({ case_id, trial }: ReviewItem, scores: Scores): Promise<unknown> =>
    api.addLabels({
      project,
      body: [{ run: queue.run, case_id, trial, rater, scores: Object.fromEntries(scores) }],
      retries: 2,
    });
  return (
    <Loaded query={query}>
      {(items) => (
        <Worklist
          noun="answer"
          items={items}
          stored={(item) =>
            queue.dimensions.every(({ name }) => Object.hasOwn(item.scores, name))
              ? scoresOf(item)
              : undefined
          }
          save={save}
          next={
            <Link to="/projects/$project/judges/$name" params={{ project, name: queue.judge }}>
              See how the judge compares
            </Link>
          }
        >
          {(item, scores, decide) => (
            <div className="workbench">
              <div className="stack reading">
                <Card title="Question" description={item.category}>
                  <Asked item={item} />
                </Card>
                <Card title="Answer">
                  <Answered answer={item.answer} />
                </Card>
              </div>
              <div className="panel">
                <ScoreSheet queue={queue} given={scores ?? scoresOf(item)} onComplete={decide} />
              </div>
            </div>
          )}
        </Worklist>
      )}
    </Loaded>
  );
}

export function LabelPage(): ReactNode {
  const { project, id } = useParams({ from: "/signed-in/projects/$project/review/queues/$id" });
  const queue = useApi("getReviewQueue", { project, id }, READ_ONCE);
  const [rater, control] = useRater();
  return (
    <>
      <PageHeader
        title="Label answers"
        parent={
          <Link to="/projects/$project/review" params={{ project }}>
            Review
          </Link>
        }
        description="Score each answer as you see it. The model, the judge's scores and other people's are hidden."
        actions={control}
      />
      <Loaded query={queue}>
        {(data) => <Labelling key={id + rater} project={project} queue={data} rater={rater} />}
      </Loaded>
    </>
  );
}
