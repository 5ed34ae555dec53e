import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useProject } from "../../lib/location.ts";

interface Props {
  run: string;
  className?: string;
  children?: ReactNode;
}

export function RunLink({ run, children = run, className }: Props): ReactNode {
  return (
    <Link to="/projects/$project/runs/$run" params={{ project: useProject(), run }} className={className}>
      {children}
    </Link>
  );
}

/** A case's id may hold any character, so it goes in the query. */
export function CaseLink({ run, id, children = id, className }: Props & { id: string }): ReactNode {
  return (
    <Link
      to="/projects/$project/runs/$run/case"
      params={{ project: useProject(), run }}
      search={{ id }}
      className={className}
    >
      {children}
    </Link>
  );
}
