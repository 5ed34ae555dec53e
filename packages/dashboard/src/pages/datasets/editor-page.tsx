import { type Case, type DatasetVersion, hasExpectations } from "@flipgate/schema";
import { Link, useParams } from "@tanstack/react-router";
import { EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, useAction, useApi } from "../../lib/api.ts";
import { useView } from "../../lib/location.ts";
import { useCan } from "../../lib/permissions.ts";
import {
  Asked,
  Badge,
  Card,
  Checkbox,
  Empty,
  Facts,
  type Fields,
  Form,
  Json,
  Loaded,
  PageHeader,
} from "../../ui/index.ts";
import { ExpectationFields } from "./expectation-fields.tsx";
import { fromText } from "./expectations.ts";
import { KeepInFiles } from "./shown.tsx";
import { StoredAnswers } from "./stored-answers.tsx";

interface EditorProps {
  project: string;
  item: Case;
  version: DatasetVersion;
  editable: boolean;
}

function Editor({ project, editable, ...opened }: EditorProps): ReactNode {
  // The form shows the case as it was opened, so an edit is always made against that version.
  const [{ item, version }, setSaved] = useState(opened);
  // What a model drafted does not count as a person's saying what is right.
  const [reviewed, setReviewed] = useState(!(item.draft && item.model_labelled));
  const save = useAction(async (field: Fields) => {
    const edited = { ...item, expect: fromText(field), draft: !field("accepted") };
    if (!edited.draft && !hasExpectations(edited))
      throw new Error("Give at least one expectation before accepting the case.");
    const body = { case: edited, replaces: version.hash };
    setSaved({ item: edited, version: await api.saveCase({ project, name: version.name, body }) });
    setReviewed(true);
  });
  return (
    <div className="columns">
      <div className="stack">
        <Card title="Question">
          <Asked item={{ ...item, later_inputs: item.turns?.map((turn) => turn.input) }} />
        </Card>
        <Card title="What a good answer does">
          {editable ? (
            <Form action={save} submit="Save expectations" success={`Saved as version ${version.version}`}>
              <ExpectationFields expect={item.expect} />
              <Checkbox
                name="accepted"
                defaultChecked={!item.draft}
                label="Accepted: the case runs with the others"
              />
              {save.isSuccess && <KeepInFiles />}
            </Form>
          ) : (
            <Json value={item.expect ?? {}} />
          )}
        </Card>
      </div>
      <Card title="Stored answers" description="Under the saved checks" flush>
        {reviewed && hasExpectations(item) ? (
          <StoredAnswers project={project} version={version} id={item.id} />
        ) : (
          <Empty icon={EyeOff} title="Hidden until you save expectations">
            Describe what is right first. Then see what the model says today, and how it fares.
          </Empty>
        )}
      </Card>
    </div>
  );
}

export function EditorPage(): ReactNode {
  const { project, name } = useParams({ from: "/signed-in/projects/$project/datasets/$name/case" });
  const [{ id = "", version }] = useView();
  const query = useApi(
    "getCase",
    { project, name, version: version ?? "latest", query: { case_id: id } },
    { gcTime: 0 },
  );
  const allowed = useCan()("run");
  const item = query.data?.case;
  return (
    <>
      <PageHeader
        title={id}
        parent={
          <Link to="/projects/$project/datasets/$name" params={{ project, name }} search={{ version }}>
            {name}
          </Link>
        }
        badge={item?.draft && <Badge tone="warn">Draft</Badge>}
        description={
          item && (
            <Facts
              items={[
                ["Version", version && `${version}, read-only`],
                ["Category", item.category],
                ["Difficulty", item.difficulty],
                ["Source", item.source],
                ["Drafted by", item.model_labelled],
              ]}
            />
          )
        }
      />
      <Loaded query={query}>
        {(data) => (
          <Editor
            key={`${version}/${id}`}
            project={project}
            item={data.case}
            version={data.version}
            editable={allowed && !version}
          />
        )}
      </Loaded>
    </>
  );
}
