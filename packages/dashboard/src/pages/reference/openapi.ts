/** As much of OpenAPI 3.1 as Flipgate's own document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  default?: unknown;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
}

export type Content = Record<string, { schema?: Schema }>;

export interface Operation {
  operationId: string;
  summary: string;
  description?: string;
  security?: Record<string, unknown>[];
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export interface Route extends Operation {
  method: string;
  path: string;
}

export type Schemas = Record<string, Schema>;

export interface Document {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Schemas };
}

export function routesOf({ paths }: Document): Route[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
    })),
  );
}

/** The resource that a path is about, such as `runs`. */
export function resourceOf({ path }: Route): string {
  return path.replace(/^(\/v1)?(\/projects\/\{project\}(?=\/))?\//, "").split("/")[0] ?? "";
}

function nameOf(reference: string): string {
  return reference.slice(reference.lastIndexOf("/") + 1);
}

export function typeOf(schema: Schema): string {
  if (schema.$ref) return nameOf(schema.$ref);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.items) return `list of ${typeOf(schema.items)}`;
  const parts = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (parts) return [...new Set(parts.map(typeOf))].join(schema.allOf ? " & " : " | ");
  return [schema.type ?? "any"].flat().join(" | ");
}

/** The objects that a value can be or hold, each with its own fields. */
export function shapesOf(schema: Schema, schemas: Schemas): Schema[] {
  if (schema.$ref) return shapesOf(schemas[nameOf(schema.$ref)] ?? {}, schemas);
  if (schema.properties && Object.keys(schema.properties).length > 0) return [schema];
  const inner = schema.items ?? schema.additionalProperties;
  const parts = schema.anyOf ?? schema.oneOf ?? schema.allOf ?? (typeof inner === "object" ? [inner] : []);
  const shapes = parts.flatMap((part) => shapesOf(part, schemas));
  if (!schema.allOf || shapes.length === 0) return shapes;
  const properties = Object.fromEntries(shapes.flatMap((shape) => Object.entries(shape.properties ?? {})));
  return [{ properties }];
}
