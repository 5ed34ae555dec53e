import type { ReactNode } from "react";
import { count } from "../lib/format.ts";

interface TabsProps {
  label: string;
  tabs: readonly { id: string; label: string; count?: number }[];
  value: string;
  /** Keep the value in the URL, with `useView`. */
  onChange: (id: string) => void;
}

export function Tabs({ label, tabs, value, onChange }: TabsProps): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <button key={tab.id} type="button" aria-current={tab.id === value} onClick={() => onChange(tab.id)}>
          {tab.label} {tab.count !== undefined && <span className="tab-count">{count(tab.count)}</span>}
        </button>
      ))}
    </nav>
  );
}
