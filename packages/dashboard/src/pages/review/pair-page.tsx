import type { PairReview, Study } from "@flipgate/schema";
import { Link, useParams } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { api, useAll, useApi } from "../../lib/api.ts";
import { Answered, Asked, Card, Empty, Loaded, PageHeader } from "../../ui/index.ts";
import { useKeys } from "./keys.ts";
import { useRater } from "./rater.tsx";
import { RubricView } from "./rubric.tsx";
import { READ_ONCE, Worklist } from "./worklist.tsx";

type Side = NonNullable<PairReview["winner"]>;

const CHOICES = [
  ["1", "first", "Answer 1 is better"],
  ["2", "second", "Answer 2 is better"],
  ["3", "tie", "Neither is better"],
] as const;

function Choices({ value, decide }: { value?: Side; decide: (side: Side) => void }): ReactNode {
  useKeys(Object.fromEntries(CHOICES.map(([key, side]) => [key, () => decide(side)])));
  return (
    <Card title="Which is better?">
      <div className="stack tight">
        {CHOICES.map(([key, side, label]) => (
          <button
            key={key}
            type="button"
            className="choice"
            aria-pressed={side === value}
            onClick={() => decide(side)}
          >
            <kbd>{key}</kbd>
            {label}
          </button>
        ))}
      </div>
    </Card>
  );
}

function Pairs({ project, study, rater }: { project: string; study: Study; rater: string }): ReactNode {
  const {
    id,
    runs: [a, b],
  } = study;
  const query = useAll("listPairReviews", { project, id, query: { rater } }, READ_ONCE);
  const judge = useApi("getJudge", { project, name: study.judge, query: { version: study.judge_version } });
  if (query.data?.length === 0)
    return (
      <Card>
        <Empty title="Nothing to settle">The judge gave every pair the same verdict in both orders.</Empty>
      </Card>
    );
  return (
    <Loaded query={query}>
      {(items) => (
        <Worklist<PairReview, Side>
          noun="pair"
          items={items}
          stored={(item) => item.winner ?? undefined}
          save={({ case_id }, winner) =>
            api.addPairVerdicts({ project, id, body: [{ case_id, rater, winner }], retries: 2 })
          }
          next={
            <Link
              to="/projects/$project/compare"
              params={{ project }}
              search={{ a, b, tab: "pairwise", judge: study.judge }}
            >
              See the comparison
            </Link>
          }
        >
          {(item, side, decide) => (
            <div className="workbench">
              <div className="stack reading">
                <Card title="Question" description={item.category}>
                  <Asked item={item} />
                </Card>
                <div className="columns">
                  <Card title="Answer 1">
                    <Answered answer={item.first} />
                  </Card>
                  <Card title="Answer 2">
                    <Answered answer={item.second} />
                  </Card>
                </div>
                <p className="muted small shortcuts">
                  A digit decides · <kbd>←</kbd> <kbd>→</kbd> go back or skip
                </p>
              </div>
              <div className="panel stack">
                <Choices value={side} decide={decide} />
                <Card title="Rubric" flush>
                  <Loaded query={judge}>{({ rubric }) => <RubricView rubric={rubric} />}</Loaded>
                </Card>
              </div>
            </div>
          )}
        </Worklist>
      )}
    </Loaded>
  );
}

export function PairPage(): ReactNode {
  const { project, id } = useParams({ from: "/signed-in/projects/$project/review/pairs/$id" });
  const study = useApi("getComparison", { project, id }, READ_ONCE);
  const [rater, control] = useRater();
  return (
    <>
      <PageHeader
        title="Settle pairs"
        parent={
          <Link to="/projects/$project/review" params={{ project }}>
            Review
          </Link>
        }
        description="The judge could not decide these. Which answer comes first is drawn at random for each pair."
        actions={control}
      />
      <Loaded query={study}>
        {(data) => <Pairs key={id + rater} project={project} study={data} rater={rater} />}
      </Loaded>
    </>
  );
}
