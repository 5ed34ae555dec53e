import type { Run } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import type { ReactNode } from "react";
import { count } from "../../lib/format.ts";
import { Card, StatusBadge, When } from "../../ui/index.ts";

export function Progress({ run: { progress, status } }: { run: Run }): ReactNode {
  const { done, total, retesting, waiting_until } = progress;
  return (
    <Card>
      <div className="row">
        <StatusBadge status={status} />
        <span className="strong">
          {count(done)} of {plural(total, "answer")}
        </span>
        {retesting && <span className="muted">Re-testing the cases that flipped</span>}
        {waiting_until && (
          <span className="muted">
            The endpoint asked for a pause until <When time={waiting_until} />
          </span>
        )}
      </div>
      <progress aria-label="Progress" value={done} max={total || 1} />
      <p className="muted">The verdict appears here when the run ends.</p>
    </Card>
  );
}
