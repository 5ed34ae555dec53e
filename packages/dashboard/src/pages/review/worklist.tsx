import { plural } from "@flipgate/schema/wording";
import { useMutation } from "@tanstack/react-query";
import { useBlocker } from "@tanstack/react-router";
import { ArrowLeft, ArrowRight, CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { queryClient } from "../../lib/api.ts";
import { useCan } from "../../lib/permissions.ts";
import { Button, Card, Empty, Meter, Notice } from "../../ui/index.ts";
import { useKeys } from "./keys.ts";

/** A reviewer's list is read once, and never swapped under their hands. */
export const READ_ONCE = { gcTime: 0, staleTime: "static" } as const;

interface WorklistProps<Item, Verdict> {
  noun: string;
  items: Item[];
  /** What this reviewer has said of the item before, if that is complete. */
  stored: (item: Item) => Verdict | undefined;
  save: (item: Item, verdict: Verdict) => Promise<unknown>;
  /** Offered once every item is done. */
  next: ReactNode;
  children: (item: Item, verdict: Verdict | undefined, decide: (verdict: Verdict) => void) => ReactNode;
}

/** Steps through items one at a time. It moves on at once, and saves behind the reviewer, in order. */
export function Worklist<Item, Verdict>(props: WorklistProps<Item, Verdict>): ReactNode {
  const { noun, items, stored, save, next, children } = props;
  const allowed = useCan()("label");
  const [verdicts, setVerdicts] = useState(() => items.map(stored));
  const firstOpen = (from = 0): number => {
    const found = verdicts.findIndex((verdict, index) => index >= from && verdict === undefined);
    return found < 0 ? items.length : found;
  };
  const [at, setAt] = useState(() => firstOpen());
  const [unsaved, setUnsaved] = useState<ReadonlyMap<number, string>>(new Map());
  const saving = useMutation({
    scope: { id: "review" },
    mutationFn: ([index, verdict]: [number, Verdict]) => save(items[index] as Item, verdict),
    onSettled(_result, error, [index]) {
      setUnsaved((old) => {
        const others = new Map([...old].filter(([other]) => other !== index));
        return error ? others.set(index, error.message) : others;
      });
      queryClient.invalidateQueries({ refetchType: "none" });
    },
  });
  useBlocker({
    disabled: !saving.isPending && unsaved.size === 0,
    shouldBlockFn: () => unsaved.size > 0 && !confirm("Some of your work is not saved. Leave anyway?"),
  });

  function go(index: number): void {
    setAt(Math.max(0, Math.min(items.length, index)));
    scrollTo(0, 0);
  }
  function decide(verdict: Verdict): void {
    setVerdicts(verdicts.with(at, verdict));
    saving.mutate([at, verdict]);
    go(firstOpen(at + 1));
  }
  function retry(): void {
    for (const index of unsaved.keys()) saving.mutate([index, verdicts[index] as Verdict]);
  }
  useKeys({ ArrowLeft: () => go(at - 1), ArrowRight: () => go(at + 1) });

  if (!allowed)
    return <Notice tone="warn">This key cannot review. Ask an owner for a reviewer's key.</Notice>;
  const item = items[at];
  const left = verdicts.filter((verdict) => verdict === undefined).length;
  const settled = !saving.isPending && unsaved.size === 0;
  return (
    <>
      <div className="row">
        <Button
          icon={ArrowLeft}
          aria-label={`Previous ${noun}`}
          disabled={at === 0}
          onClick={() => go(at - 1)}
        />
        <Button icon={ArrowRight} aria-label={`Next ${noun}`} disabled={!item} onClick={() => go(at + 1)} />
        <span className="strong" role="status">
          {item ? `No. ${at + 1}` : "End"}
        </span>
        <div className="grow">
          <Meter label="Reviewed" done={items.length - left} total={items.length} />
        </div>
        <span className="muted small">
          {saving.isPending ? "Saving…" : settled && saving.isSuccess && "Saved"}
        </span>
      </div>
      {unsaved.size > 0 && (
        <Notice tone="bad">
          <div className="row between">
            {plural(unsaved.size, noun)} could not be saved. {[...unsaved.values()][0]}
            <Button busy={saving.isPending} onClick={retry}>
              Try again
            </Button>
          </div>
        </Notice>
      )}
      {item ? (
        <div key={at}>{children(item, verdicts[at], decide)}</div>
      ) : (
        <Card>
          {left > 0 ? (
            <Empty title={`You skipped ${plural(left, noun)}`}>
              <Button onClick={() => go(firstOpen())}>Go to the first</Button>
            </Empty>
          ) : (
            <Empty
              icon={CircleCheck}
              title={settled ? `Every ${noun} is reviewed` : "Your last scores are not saved yet"}
            >
              {settled && next}
            </Empty>
          )}
        </Card>
      )}
    </>
  );
}
