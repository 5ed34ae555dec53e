import type { ReactNode } from "react";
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
  const tab = TABS.find(({ id }) => id === view.tab) ?? TABS[0];
  return (
    <>
      <PageHeader title="Production" />
      <Tabs label="Production" tabs={TABS} value={tab.id} onChange={(id) => setView({ tab: id })} />
      <tab.View project={project} />
    </>
  );
}
