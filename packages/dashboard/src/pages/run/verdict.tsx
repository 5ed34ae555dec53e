import type { Reason, Run } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { CircleCheck, CircleHelp, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { count, sentence } from "../../lib/format.ts";
import { Command, Prose, toneOf } from "../../ui/index.ts";

const ICONS = { pass: CircleCheck, fail: CircleX, inconclusive: CircleHelp };

const SHOWN = 4;

function Reasons({ reasons }: { reasons: Reason[] }): ReactNode {
  return (
    <ul className="reasons">
      {reasons.map(({ code, category, effect, message, command }) => (
        <li key={`${code} ${category} ${message}`} data-tone={toneOf(effect)}>
          <Prose text={message} />
          {/* Approving and re-running have buttons. */}
          {command && !/^flipgate (baseline approve|rerun)/.test(command) && <Command text={command} />}
        </li>
      ))}
    </ul>
  );
}

function Folded({ summary, reasons }: { summary: string; reasons: Reason[] }): ReactNode {
  if (reasons.length === 0) return null;
  return (
    <details>
      <summary className="muted">{summary}</summary>
      <Reasons reasons={reasons} />
    </details>
  );
}

export function VerdictCard({ run }: { run: Run }): ReactNode {
  const { reasons, notices, totals, status } = run;
  const verdict = run.verdict ?? "inconclusive";
  const Icon = ICONS[verdict];
  return (
    <section className="card verdict" data-tone={toneOf(verdict)} aria-label="Verdict">
      <header>
        <Icon />
        <h2>
          {sentence(verdict)}
          {status === "cancelled" && ", cancelled"}
        </h2>
        <span className="push">
          {count(totals.passed)} of {plural(totals.cases, "case")} passed
        </span>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long reasons must scroll by keyboard */}
      <div className="card-body stack" tabIndex={0}>
        {reasons.length === 0 ? (
          <p>Nothing regressed against the baseline.</p>
        ) : (
          <Reasons reasons={reasons.slice(0, SHOWN)} />
        )}
        <Folded summary={plural(reasons.length - SHOWN, "more reason")} reasons={reasons.slice(SHOWN)} />
        <Folded summary={plural(notices.length, "notice")} reasons={notices} />
      </div>
    </section>
  );
}
