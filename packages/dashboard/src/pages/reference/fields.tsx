import { type ReactNode, useState } from "react";
import { Prose } from "../../ui/index.ts";
import { type Schema, type Schemas, shapesOf, typeOf } from "./openapi.ts";

interface FieldProps {
  name: string;
  schema: Schema;
  schemas: Schemas;
  required?: boolean;
}

/** Nested fields are rendered only once opened, as a schema may hold itself. */
export function Field({ name, schema, schemas, required }: FieldProps): ReactNode {
  const [open, setOpen] = useState(false);
  const line = (
    <>
      <code className="strong">{name}</code>{" "}
      <span className="muted">
        {typeOf(schema)}
        {required && ", required"}
        {schema.default !== undefined && `, default ${JSON.stringify(schema.default)}`}
      </span>
      {schema.description && (
        <span className="field-meaning">
          <Prose text={schema.description} />
        </span>
      )}
    </>
  );
  if (shapesOf(schema, schemas).length === 0) return <li>{line}</li>;
  return (
    <li>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{line}</summary>
        {open && <Fields schema={schema} schemas={schemas} />}
      </details>
    </li>
  );
}

export function Fields({ schema, schemas }: { schema: Schema; schemas: Schemas }): ReactNode {
  return shapesOf(schema, schemas).map(({ properties = {}, required }, index) => (
    <div key={JSON.stringify(properties)}>
      {index > 0 && <p className="muted small">or</p>}
      <ul className="schema-fields">
        {Object.entries(properties).map(([name, field]) => (
          <Field
            key={name}
            name={name}
            schema={field}
            schemas={schemas}
            required={required?.includes(name)}
          />
        ))}
      </ul>
    </div>
  ));
}
