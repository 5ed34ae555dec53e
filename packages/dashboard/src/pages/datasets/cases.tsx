import { plural } from "@flipgate/schema/wording";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../../lib/api.ts";
import { useView } from "../../lib/location.ts";
import { Badge, Button, Card, Empty, Loaded, LoadMore, Select, Table, TextField } from "../../ui/index.ts";
import { EditorLink, type Shown } from "./shown.tsx";

const DRAFTS = { unaccepted: "Draft", unchecked: "No checks" };

export function CasesTab({ project, version: { name, hash, categories }, pinned }: Shown): ReactNode {
  const [{ category, difficulty, drafts, search }, setView] = useView();
  const query = { category, difficulty, search, drafts: Boolean(drafts) };
  const cases = usePages("listCases", { project, name, version: hash, query });
  return (
    <>
      <div className="toolbar">
        <TextField
          label="Search by id"
          bare
          type="search"
          placeholder="Search by id"
          maxLength={255}
          defaultValue={search}
          onChange={(event) => setView({ search: event.target.value })}
        />
        <Select
          label="Category"
          bare
          options={[["", "All categories"], ...categories.map((one) => one.name)]}
          value={category ?? ""}
          onChange={(event) => setView({ category: event.target.value })}
        />
        <Button aria-pressed={query.drafts} onClick={() => setView({ drafts: drafts ? "" : "1" })}>
          Drafts only
        </Button>
        {difficulty && (
          <Button icon={X} onClick={() => setView({ difficulty: "" })}>
            Difficulty: {difficulty}
          </Button>
        )}
      </div>
      <Card flush>
        <Loaded query={cases}>
          {(rows) => (
            <Table
              label="Cases"
              rows={rows}
              rowKey={(row) => row.id}
              empty={<Empty title="No case matches">Try a wider filter.</Empty>}
              columns={[
                {
                  header: "Case",
                  cell: ({ id, draft }) => (
                    <>
                      <EditorLink dataset={name} id={id} pinned={pinned} />{" "}
                      {draft && <Badge tone="warn">{DRAFTS[draft]}</Badge>}
                    </>
                  ),
                },
                { header: "Input", wide: true, cell: (row) => <span className="clamp">{row.excerpt}</span> },
                { header: "Category", optional: true, cell: (row) => row.category },
                { header: "Difficulty", optional: true, cell: (row) => row.difficulty },
                {
                  header: "Checks",
                  optional: true,
                  numeric: true,
                  cell: ({ checks }) => (
                    <span title={checks.join(", ")}>{plural(checks.length, "check")}</span>
                  ),
                },
              ]}
            />
          )}
        </Loaded>
        <LoadMore query={cases} />
      </Card>
    </>
  );
}
