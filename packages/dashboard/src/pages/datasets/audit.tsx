import type { Finding } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useApi, usePages } from "../../lib/api.ts";
import { count, sentence } from "../../lib/format.ts";
import { Badge, Card, Empty, Loaded, LoadMore, Prose, Table } from "../../ui/index.ts";
import { EditorLink, type Shown } from "./shown.tsx";

const ABOUT_CATEGORIES: Finding["code"][] = ["small_category", "category_mix", "too_easy"];

function Leaks({ project, version: { name } }: Shown): ReactNode {
  const leaks = usePages("listLeaks", { project, name });
  if (leaks.data?.length === 0) return null;
  return (
    <Card title="Leaks" description="Cases that also appear in a prompt or a dev set" flush>
      <Loaded query={leaks}>
        {(rows) => (
          <Table
            label="Leaks"
            rows={rows}
            rowKey={(row) => row.id}
            columns={[
              { header: "Case", cell: (row) => row.case_id },
              { header: "Matches", wide: true, cell: (row) => `${row.source}: ${row.other_excerpt}` },
              {
                header: "Status",
                cell: ({ acceptance }) => (
                  <Badge tone={acceptance ? "neutral" : "bad"}>{acceptance ? "Accepted" : "Open"}</Badge>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      <LoadMore query={leaks} />
    </Card>
  );
}

export function AuditTab(shown: Shown): ReactNode {
  const {
    project,
    version: { name, hash },
    pinned,
  } = shown;
  const audit = useApi(
    "auditDataset",
    { project, name, body: { version: hash } },
    { refetchOnWindowFocus: false },
  );
  return (
    <>
      <Card
        title="Findings"
        description={audit.data && `Ease is judged from ${plural(audit.data.runs_considered, "run")}`}
        flush
      >
        <Loaded query={audit}>
          {({ findings }) =>
            findings.length === 0 ? (
              <Empty icon={CircleCheck} title="Nothing to fix">
                No duplicates, weak cases or thin categories were found.
              </Empty>
            ) : (
              <div className="entries">
                {findings.map(({ code, message, items, count: total }) => (
                  <div key={code} className="stack tight">
                    <h3>
                      {sentence(code)} <Badge tone="warn">{count(total)}</Badge>
                    </h3>
                    <p>
                      <Prose text={message} />
                    </p>
                    {items.length > 0 && (
                      <details open={items.length <= 6}>
                        <summary className="muted">
                          {total > items.length ? `The first ${items.length}` : "Details"}
                        </summary>
                        <ul className="plain">
                          {items.map((item) => (
                            <li key={item.name + item.detail}>
                              {ABOUT_CATEGORIES.includes(code) ? (
                                item.name
                              ) : (
                                <EditorLink dataset={name} id={item.name} pinned={pinned} />
                              )}{" "}
                              <span className="muted">{item.detail}</span>
                            </li>
                          ))}
                        </ul>
                      </details>
                    )}
                  </div>
                ))}
              </div>
            )
          }
        </Loaded>
      </Card>
      {!pinned && <Leaks {...shown} />}
    </>
  );
}
