import type { Case } from "@flipgate/schema";
import type { ReactNode } from "react";
import { Select, TextArea, TextField } from "../../ui/index.ts";
import { toText } from "./expectations.ts";

const REFUSALS = [
  ["", "Is not checked"],
  ["never", "Is wrong"],
  ["must", "Is the right answer"],
] as const;

/** Fields for `fromText`. `prefix` tells several cases apart in one form. */
export function ExpectationFields({
  expect,
  prefix = "",
}: Pick<Case, "expect"> & { prefix?: string }): ReactNode {
  const text = toText(expect);
  const field = (name: keyof typeof text): { name: string; defaultValue: string } => ({
    name: prefix + name,
    defaultValue: text[name],
  });
  return (
    <>
      <div className="toolbar fill">
        <TextArea label="Must include" placeholder="One phrase a line" rows={2} {...field("must_include")} />
        <TextArea
          label="Must not include"
          placeholder="One phrase a line"
          rows={2}
          {...field("must_not_include")}
        />
      </div>
      <TextArea
        label="Criteria for the judge"
        placeholder="One yes-or-no statement a line"
        rows={2}
        {...field("criteria")}
      />
      <div className="toolbar fill">
        <TextField label="Most words" type="number" min={0} {...field("max_words")} />
        <Select label="A refusal" options={REFUSALS} {...field("refusal")} />
      </div>
      <details open={text.other !== ""}>
        <summary className="muted">Other checks</summary>
        <TextArea
          label="Other checks, as JSON"
          bare
          className="mono"
          rows={5}
          spellCheck={false}
          placeholder='{ "must_cite_sources": true }'
          {...field("other")}
        />
      </details>
    </>
  );
}
