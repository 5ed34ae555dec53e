import type { ReactNode } from "react";
import { Card, Command } from "../../ui/index.ts";

export function FirstRun({ project }: { project?: string }): ReactNode {
  return (
    <Card title="No runs yet" description="This page fills in as soon as the first one starts.">
      <ol className="steps">
        <li>
          <p>
            Point the command line at this server, with your team's key in <code>FLIPGATE_KEY</code>.
          </p>
          <Command text={`export FLIPGATE_URL=${location.origin}`} />
        </li>
        <li>
          <p>In your repository, write the settings, a few cases and a CI workflow.</p>
          <Command text={project ? `flipgate init --project ${project}` : "flipgate init"} />
        </li>
        <li>
          <p>Run the cases, then approve that run here as the first baseline.</p>
          <Command text="flipgate run" />
        </li>
      </ol>
    </Card>
  );
}
