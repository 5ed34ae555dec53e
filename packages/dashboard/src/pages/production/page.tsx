import type { ReactNode } from "react";
import { useApi } from "../../lib/api.ts";
import { useProject, useView } from "../../lib/location.ts";
import { PageHeader, Tabs } from "../../ui/index.ts";
import { AlarmsTab } from "./alarms.tsx";
import { DriftTab } from "./drift.tsx";
import { TracesTab } from "./traces.tsx";

const TABS = [
  { id: "drift", label: "Drift", View: DriftTab },
  { id: "alarms", label: "Alarms", View: AlarmsTab },
  { id: "traces", label: "Traces", View: TracesTab },
] as const;

export function ProductionPage(): ReactNode {
  const project = useProject();
  const [view, setView] = useView();
  const unresolved = useApi("listAlarms", { project, query: { status: "unresolved", limit: 200 } }).data
    ?.items.length;
  const tabs = TABS.map((one) => ({ ...one, count: (one.id === "alarms" && unresolved) || undefined }));
  const tab = TABS.find(({ id }) => id === view.tab) ?? TABS[0];
  return (
    <>
      <PageHeader title="Production" />
      <Tabs label="Production" tabs={tabs} value={tab.id} onChange={(id) => setView({ tab: id })} />
      <tab.View project={project} />
    </>
  );
}
