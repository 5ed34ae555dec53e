import type { Judge } from "@flipgate/schema";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useAll, useApi } from "../../lib/api.ts";
import { useProject } from "../../lib/location.ts";
import { Card, Loaded, PageHeader, Prose, Table } from "../../ui/index.ts";
import { NoJudge } from "./no-judge.tsx";
import { StandingBadge } from "./standing.tsx";

function JudgeCard({
  project,
  judge: { name, version, seats },
}: {
  project: string;
  judge: Judge;
}): ReactNode {
  const rights = useApi("getJudgeRights", { project, name });
  return (
    <Card
      title={
        <Link to="/projects/$project/judges/$name" params={{ project, name }}>
          {name}
        </Link>
      }
      description={`Version ${version} · ${seats.map((seat) => seat.model).join(", ")}`}
      flush
    >
      <Loaded query={rights}>
        {({ dimensions }) => (
          <Table
            label={`Dimensions of ${name}`}
            rows={dimensions}
            rowKey={(row) => row.name}
            columns={[
              { header: "Dimension", cell: (row) => row.name },
              { header: "Standing", cell: (row) => <StandingBadge standing={row.standing} /> },
              { header: "Why", wide: true, cell: (row) => <Prose text={row.reason} /> },
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}

export function JudgesPage(): ReactNode {
  const project = useProject();
  const judges = useAll("listJudges", { project });
  return (
    <>
      <PageHeader
        title="Judges"
        description="A dimension may block a merge only while it agrees with people."
      />
      <Loaded query={judges}>
        {(all) =>
          all.length === 0 ? (
            <Card>
              <NoJudge />
            </Card>
          ) : (
            all.map((judge) => <JudgeCard key={judge.name} project={project} judge={judge} />)
          )
        }
      </Loaded>
    </>
  );
}
