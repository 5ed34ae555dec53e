import { Link, useParams } from "@tanstack/react-router";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "../../lib/api.ts";
import { count } from "../../lib/format.ts";
import { useView } from "../../lib/location.ts";
import { Badge, Facts, Loaded, PageHeader, Tabs, When } from "../../ui/index.ts";
import { AuditTab } from "./audit.tsx";
import { CasesTab } from "./cases.tsx";
import { CoverageTab } from "./coverage.tsx";
import { Upload } from "./upload.tsx";
import { VersionsTab } from "./versions.tsx";

const TABS = [
  { id: "cases", label: "Cases", View: CasesTab },
  { id: "coverage", label: "Coverage", View: CoverageTab },
  { id: "audit", label: "Audit", View: AuditTab },
  { id: "versions", label: "Versions", View: VersionsTab },
] as const;

export function DatasetPage(): ReactNode {
  const { project, name } = useParams({ from: "/signed-in/projects/$project/datasets/$name" });
  const [view, setView] = useView();
  const head = useApi("getVersion", { project, name, version: "latest" });
  // A dataset that has only been pushed from other branches has no latest version.
  const newest = useApi("listVersions", { project, name, query: { limit: 1 } }, { enabled: head.isError })
    .data?.items[0];
  const query = useApi("getVersion", { project, name, version: view.version ?? newest?.hash ?? "latest" });
  const shown = query.data;
  const pinned = shown && shown.hash !== head.data?.hash ? String(shown.version) : undefined;
  const tab = TABS.find(({ id }) => id === view.tab) ?? TABS[0];
  return (
    <>
      <PageHeader
        title={name}
        parent={
          <Link to="/projects/$project/datasets" params={{ project }}>
            Datasets
          </Link>
        }
        badge={
          shown && (
            <Badge tone={pinned ? "neutral" : "info"}>
              Version {shown.version}
              {!pinned && ", on the default branch"}
            </Badge>
          )
        }
        description={
          shown && (
            <Facts
              items={[
                ["Cases", count(shown.case_count)],
                ["Drafts", count(shown.draft_count)],
                ["Hash", shown.hash.slice(0, 8)],
                ["Made", <When key="made" time={shown.created_at} />],
              ]}
            />
          )
        }
        actions={
          shown && (
            <>
              <a
                className="button"
                download
                href={`/v1/projects/${project}/datasets/${shown.name}/versions/${shown.hash}/cases.json`}
              >
                <Download /> Download
              </a>
              <Upload dataset={name} />
            </>
          )
        }
      />
      <Loaded query={query}>
        {(version) => (
          <>
            <Tabs label="Dataset" tabs={TABS} value={tab.id} onChange={(id) => setView({ tab: id })} />
            <tab.View project={project} version={version} pinned={pinned} />
          </>
        )}
      </Loaded>
    </>
  );
}
