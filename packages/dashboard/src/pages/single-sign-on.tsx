import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, useApi } from "../lib/api.ts";
import { Button, Card, Failure } from "../ui/index.ts";

/** Any team can name anyone as a member, so the visitor always picks the team. */
export function SingleSignOn({ onSignedIn }: { onSignedIn: () => void }): ReactNode {
  const { data, error } = useApi("getSingleSignOn", {});
  const enter = useMutation({
    mutationFn: (team: string) => api.createSession({ body: { team } }),
    onSuccess: onSignedIn,
  });
  const problem = enter.error ?? error;
  if (!data?.email && !problem) return null;
  return (
    <Card>
      <div className="stack">
        {data?.email && (
          <p>
            Cloudflare Access knows you as <span className="strong">{data.email}</span>.
            {data.teams.length === 0 && " Ask an owner of your team to add that address as a member."}
          </p>
        )}
        {data?.teams.map((team) => (
          <Button
            key={team}
            variant="primary"
            busy={enter.isPending && enter.variables === team}
            onClick={() => enter.mutate(team)}
          >
            <span className="truncate">Continue to {team}</span>
          </Button>
        ))}
        <Failure error={problem} />
      </div>
    </Card>
  );
}
