import type { Run } from "@flipgate/schema";
import { ShieldOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, useAction, useAll } from "../../lib/api.ts";
import { useCan } from "../../lib/permissions.ts";
import { daysFromNow } from "../../lib/time.ts";
import { Badge, Button, Dialog, type Fields, Form, Select, TextArea, When } from "../../ui/index.ts";

export function QuarantineButton({ run, id }: { run: Run; id: string }): ReactNode {
  const dataset = { project: run.project, name: run.dataset.name };
  const [open, setOpen] = useState(false);
  const can = useCan();
  const close = (): void => setOpen(false);
  const current = useAll("listQuarantines", dataset).data?.find((item) => item.case_id === id);
  const change = useAction(async (field: Fields) => {
    if (current) return api.releaseCase({ ...dataset, query: { case_id: id } });
    const expires_at = daysFromNow(Number(field("days")));
    return api.quarantineCase({ ...dataset, body: { case_id: id, reason: field("reason"), expires_at } });
  }, close);
  return (
    <>
      {current && (
        <Badge tone="warn">
          Quarantined until <When time={current.expires_at} />
        </Badge>
      )}
      {can("approve") && (
        <Button icon={ShieldOff} onClick={() => setOpen(true)}>
          {current ? "End quarantine" : "Quarantine"}
        </Button>
      )}
      {open && (
        <Dialog title={current ? "End the quarantine" : "Quarantine this case"} onClose={close}>
          <Form action={change} submit={current ? "End it" : "Quarantine"} onCancel={close}>
            {current ? (
              <p>
                Quarantined by {current.created_by}: {current.reason}
              </p>
            ) : (
              <>
                <p>In later runs it is still run and reported, but cannot block.</p>
                <TextArea label="Reason" name="reason" required maxLength={2000} />
                <Select
                  label="For"
                  name="days"
                  defaultValue="14"
                  options={["7", "14", "30", "60"].map((days) => [days, `${days} days`] as const)}
                />
              </>
            )}
          </Form>
        </Dialog>
      )}
    </>
  );
}
