import { byGravity } from "@flipgate/reports/examples";
import type { CaseOutcome, Report } from "@flipgate/schema";
import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { memo, type ReactNode, useMemo, useState } from "react";
import { useView } from "../../lib/location.ts";
import { Badge, Empty, ErrorState, SearchField, Select, StatusBadge, Tabs } from "../../ui/index.ts";
import { chooseGroup, GROUPS, narrow } from "./filter.ts";
import { CaseLink } from "./links.tsx";
import { useTextSearch } from "./text-search.ts";

const ROW_HEIGHT = 54;

function CaseFlags({ item }: { item: CaseOutcome }): ReactNode {
  return (
    <>
      {item.critical && <Badge>Critical</Badge>}
      {item.quarantined && <Badge>Quarantined</Badge>}
      {item.change && <StatusBadge status={item.change} />}
    </>
  );
}

/** Scrolling renders only the rows that come into view. */
const Row = memo(({ run, item }: { run: string; item: CaseOutcome }) => (
  <CaseLink run={run} id={item.case_id} className="case-row">
    <span>
      <StatusBadge status={item.outcome} />
    </span>
    <span className="case-name">
      <span className="strong truncate">{item.case_id}</span>
      <span className="muted truncate optional">{item.category}</span>
      <CaseFlags item={item} />
    </span>
    <span className="muted small optional">{item.evidence}</span>
    {item.reason && <span className="case-reason muted truncate">{item.reason}</span>}
  </CaseLink>
));

function Rows({ run, cases }: { run: string; cases: CaseOutcome[] }): ReactNode {
  const [list, setList] = useState<HTMLElement | null>(null);
  const top = list?.offsetTop ?? 0;
  const rows = useWindowVirtualizer({
    count: cases.length,
    estimateSize: () => ROW_HEIGHT,
    overscan: 10,
    scrollMargin: top,
  });
  return (
    <ul ref={setList} className="case-rows" aria-label="Cases" style={{ height: rows.getTotalSize() }}>
      {rows.getVirtualItems().map(({ index }) => {
        const item = cases[index] as CaseOutcome;
        return (
          <li
            key={item.case_id}
            aria-posinset={index + 1}
            aria-setsize={cases.length}
            style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}
          >
            <Row run={run} item={item} />
          </li>
        );
      })}
    </ul>
  );
}

export function CaseList({ report }: { report: Report }): ReactNode {
  const [{ show, category, q = "" }, setView] = useView();
  const search = useTextSearch(report, q);
  const sorted = useMemo(() => report.cases.toSorted(byGravity), [report]);
  const matching = useMemo(
    () => narrow(sorted, category, q, search.data),
    [sorted, category, q, search.data],
  );
  const group = chooseGroup(sorted, show);
  const shown = matching.filter(group.holds);
  return (
    <section className="card" aria-label="Cases of the run">
      <header className="case-filters">
        <Tabs
          label="Outcome"
          value={group.id}
          onChange={(id) => setView({ show: id })}
          tabs={GROUPS.map(({ id, label, holds }) => ({ id, label, count: matching.filter(holds).length }))}
        />
        <div className="case-search">
          <Select
            bare
            label="Category"
            value={category ?? ""}
            onChange={({ target }) => setView({ category: target.value })}
            options={[["", "All categories"], ...report.categories.map(({ name }) => name)]}
          />
          <SearchField name="q" label="Search the cases" placeholder="Id, input or answer" />
        </div>
      </header>
      {search.error && <ErrorState error={search.error} retry={() => search.refetch()} />}
      {shown.length > 0 ? (
        <Rows run={report.id} cases={shown} />
      ) : (
        <Empty title={search.isFetching ? "Searching inputs and answers…" : "No case matches"}>
          {matching.length > 0 && "Cases with another outcome do. See All."}
        </Empty>
      )}
    </section>
  );
}
