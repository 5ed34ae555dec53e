import type { DatasetVersion } from "@flipgate/schema";
import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useProject } from "../../lib/location.ts";

/** The version that a dataset's page shows. */
export interface Shown {
  project: string;
  version: DatasetVersion;
  /** Its number, unless it is the default branch's latest, which alone can be edited. */
  pinned?: string;
}

export function EditorLink({
  dataset,
  id,
  pinned,
}: {
  dataset: string;
  id: string;
  pinned?: string;
}): ReactNode {
  return (
    <Link
      to="/projects/$project/datasets/$name/case"
      params={{ project: useProject(), name: dataset }}
      search={{ id, version: pinned }}
    >
      {id}
    </Link>
  );
}
