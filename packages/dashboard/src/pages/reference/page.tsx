import "./reference.css";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { sentence } from "../../lib/format.ts";
import { useView } from "../../lib/location.ts";
import {
  Badge,
  Card,
  Command,
  Empty,
  Loaded,
  PageHeader,
  Prose,
  SearchField,
  type Tone,
} from "../../ui/index.ts";
import { Field, Fields } from "./fields.tsx";
import {
  type Content,
  type Document,
  type Route,
  resourceOf,
  routesOf,
  type Schemas,
  typeOf,
} from "./openapi.ts";

const TONES: Record<string, Tone> = { GET: "info", POST: "good", PUT: "warn", DELETE: "bad" };

function curl({ method, path, security, requestBody }: Route): string {
  const [scheme] = Object.keys(security?.[0] ?? {});
  const [type] = requestBody?.content["application/json"]
    ? ["application/json"]
    : Object.keys(requestBody?.content ?? {});
  const parts = [
    `curl -X ${method} "${location.origin}${path}"`,
    scheme &&
      `-H "Authorization: Bearer $${scheme === "operator" ? "FLIPGATE_ADMIN_TOKEN" : "FLIPGATE_KEY"}"`,
    type && `-H "Content-Type: ${type}" --data-binary @body`,
  ];
  return parts.filter(Boolean).join(" \\\n  ");
}

function Body({
  title,
  content = {},
  schemas,
}: {
  title: string;
  content?: Content;
  schemas: Schemas;
}): ReactNode {
  const schema = content["application/json"]?.schema;
  if (Object.keys(content).length === 0) return null;
  return (
    <div className="stack tight">
      <h3>
        {title}
        {schema && <span className="muted"> · {typeOf(schema)}</span>}
      </h3>
      <p className="muted small">{Object.keys(content).join(", ")}</p>
      {schema && <Fields schema={schema} schemas={schemas} />}
    </div>
  );
}

function RouteDetail({ route, schemas }: { route: Route; schemas: Schemas }): ReactNode {
  const parameters = route.parameters?.filter((parameter) => parameter.in !== "path") ?? [];
  return (
    <div className="card-body stack">
      {route.description && (
        <p>
          <Prose text={route.description} />
        </p>
      )}
      <Command text={curl(route)} />
      <div className="columns">
        {(parameters.length > 0 || route.requestBody) && (
          <div className="stack">
            {parameters.length > 0 && (
              <div className="stack tight">
                <h3>Parameters</h3>
                <ul className="schema-fields">
                  {parameters.map(({ name, required, description, schema, in: place }) => (
                    <Field
                      key={name}
                      name={place === "query" ? `?${name}` : `${name}:`}
                      schema={{ description, ...schema }}
                      schemas={schemas}
                      required={required}
                    />
                  ))}
                </ul>
              </div>
            )}
            <Body title="Body" content={route.requestBody?.content} schemas={schemas} />
          </div>
        )}
        <div className="stack">
          <Body title="Answer" content={route.responses[200]?.content} schemas={schemas} />
          <div>
            {Object.entries(route.responses).map(([status, { description }]) => (
              <p key={status}>
                <code className="strong">{status === "default" ? "Other" : status}</code>{" "}
                <Prose text={description} />
              </p>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}

function Routes({ document }: { document: Document }): ReactNode {
  const [{ q = "", open }, setView] = useView();
  const routes = routesOf(document).filter(({ method, path, summary }) =>
    `${method} ${path} ${summary}`.toLowerCase().includes(q.toLowerCase()),
  );
  if (routes.length === 0) return <Empty title="No route matches" />;
  return [...Map.groupBy(routes, resourceOf)].map(([resource, group]) => (
    <Card key={resource} title={sentence(resource.replaceAll("-", " "))} flush>
      {group.map((route) => {
        const isOpen = open === route.operationId;
        return (
          <div key={route.operationId} className="route">
            <button
              type="button"
              aria-expanded={isOpen}
              onClick={() => setView({ open: isOpen ? undefined : route.operationId })}
            >
              <span>
                <Badge tone={TONES[route.method]}>{route.method}</Badge>
              </span>
              <code>{route.path.replace("/v1/projects/{project}/", "…/")}</code>
              <span className="muted">{route.summary}</span>
            </button>
            {isOpen && <RouteDetail route={route} schemas={document.components.schemas} />}
          </div>
        );
      })}
    </Card>
  ));
}

async function readDocument(): Promise<Document> {
  const response = await fetch("/openapi.json");
  if (!response.ok) throw new Error(`/openapi.json answered ${response.status}.`);
  return response.json();
}

export function ReferencePage(): ReactNode {
  const document = useQuery({ queryKey: ["openapi"], queryFn: readDocument, staleTime: "static" });
  return (
    <>
      <PageHeader
        title="API reference"
        description={
          <>
            A path that starts with … is under <code>{"/v1/projects/{project}"}</code>. An error is{" "}
            <code>{"{ error: { code, message, request_id } }"}</code>.
          </>
        }
        actions={
          <>
            <SearchField name="q" label="Search the routes" />
            <a className="button" href="/openapi.json">
              openapi.json
            </a>
          </>
        }
      />
      <Loaded query={document}>{(data) => <Routes document={data} />}</Loaded>
    </>
  );
}
