import type { Alarm } from "@flipgate/schema";
import { plural } from "@flipgate/schema/wording";
import { FilePlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, useAction } from "../../lib/api.ts";
import { useCan } from "../../lib/permissions.ts";
import { Button, Checkbox, Dialog, Failure, type Fields, Form, TextArea } from "../../ui/index.ts";
import { AlarmCasesDialog } from "./alarm-cases.tsx";

export function AlarmActions({
  alarm: { project, id, status, kind, cases, examples },
}: {
  alarm: Alarm;
}): ReactNode {
  const can = useCan();
  const [dialog, setDialog] = useState<"cases" | "resolve">();
  const close = (): void => setDialog(undefined);
  const acknowledge = useAction(() => api.acknowledgeAlarm({ project, id }));
  const resolve = useAction(
    (field: Fields) =>
      api.resolveAlarm({
        project,
        id,
        body: { reason: field("reason").trim() || undefined, new_normal: Boolean(field("new_normal")) },
      }),
    close,
  );
  const unguarded = kind === "quality" && cases.length === 0;
  if (!can("approve")) return null;
  return (
    <>
      <Failure error={acknowledge.error} />
      {status === "open" && (
        <Button busy={acknowledge.isPending} onClick={() => acknowledge.mutate()}>
          Acknowledge
        </Button>
      )}
      {status !== "resolved" && <Button onClick={() => setDialog("resolve")}>Resolve</Button>}
      {examples.some((example) => example.trace_id) && (
        <Button variant="primary" icon={FilePlus} onClick={() => setDialog("cases")}>
          Make this a case
        </Button>
      )}
      {dialog === "cases" && <AlarmCasesDialog project={project} id={id} onClose={close} />}
      {dialog === "resolve" && (
        <Dialog title="Resolve this alarm" onClose={close}>
          <Form action={resolve} submit="Resolve the alarm" onCancel={close}>
            <TextArea
              label="Reason"
              name="reason"
              required={unguarded}
              hint={
                unguarded
                  ? "No case guards against this failure yet. Make one, or say why none is needed."
                  : `Optional.${cases.length > 0 ? ` It is guarded by ${plural(cases.length, "case")}.` : ""}`
              }
            />
            <Checkbox name="new_normal" label="This level is the new normal: learn it afresh" />
          </Form>
        </Dialog>
      )}
    </>
  );
}
