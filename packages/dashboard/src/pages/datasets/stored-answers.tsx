import type { DatasetVersion } from "@flipgate/schema";
import type { ReactNode } from "react";
import { useApi } from "../../lib/api.ts";
import { Answered, Empty, Loaded, StatusBadge, toneOf, When } from "../../ui/index.ts";

export function StoredAnswers({
  project,
  version,
  id,
}: {
  project: string;
  version: DatasetVersion;
  id: string;
}): ReactNode {
  const query = useApi("listStoredAnswers", {
    project,
    name: version.name,
    version: version.hash,
    query: { case_id: id },
  });
  if (query.data?.answers.length === 0)
    return <Empty title="No stored answer">None of the latest runs answered this input.</Empty>;
  return (
    <Loaded query={query}>
      {({ answers }) => (
        <div className="entries">
          {answers.map(({ run, trace, status, created_at, output, checks }) => (
            <div key={run ?? trace} className="stack">
              <div className="row">
                <StatusBadge status={checks.length > 0 ? status : "unchecked"} />
                <span className="muted small">
                  {run ? "From a run" : "From production"}, <When time={created_at} />
                </span>
              </div>
              {output && <Answered answer={output} />}
              <ul className="plain small">
                {checks
                  .filter((check) => check.status !== "pass")
                  .map((check) => (
                    <li
                      key={`${check.name} ${check.reason}`}
                      className="toned"
                      data-tone={toneOf(check.status)}
                    >
                      <code>{check.name}</code> {check.reason}
                    </li>
                  ))}
              </ul>
            </div>
          ))}
        </div>
      )}
    </Loaded>
  );
}
