import { actorOf } from "@flipgate/schema";
import { UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction, useApi } from "../../lib/api.ts";
import { Button, Dialog, type Fields, Form, TextField } from "../../ui/index.ts";

/** Who is reviewing, with a control to say otherwise. People who share a key would overwrite each other's work. */
export function useRater(): [rater: string, control: ReactNode] {
  const key = useApi("getSession", {}).data?.session?.key;
  const slot = `rater:${key?.id}`;
  const [chosen, setChosen] = useState(() => localStorage.getItem(slot));
  const [open, setOpen] = useState(false);
  const rater = chosen || (key ? actorOf(key) : "");
  const rename = useAction(async (field: Fields) => {
    localStorage.setItem(slot, field("rater").trim());
    setChosen(field("rater").trim());
    setOpen(false);
  });
  if (key?.member) return [key.member, `Reviewing as ${key.member}`];
  return [
    rater,
    <>
      <Button icon={UserRound} onClick={() => setOpen(true)}>
        Reviewing as {rater}
      </Button>
      {open && (
        <Dialog title="Who is reviewing?" onClose={() => setOpen(false)}>
          <Form action={rename} submit="Continue">
            <TextField
              label="Your name"
              name="rater"
              defaultValue={rater}
              maxLength={255}
              required
              hint="Each person's scores are kept apart, so that their agreement can be measured."
            />
          </Form>
        </Dialog>
      )}
    </>,
  ];
}
