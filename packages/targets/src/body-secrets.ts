import type { Target } from "@flipgate/schema";

const CREDENTIAL_FIELD =
  /^(.*[-_])?(api[-_]?key|(access|auth|api)[-_]?token|token|secret|password|authorization)$/i;

/** The name in `{ "$secret": NAME }`, which stands for that secret's value anywhere in a body. */
export function secretIn(node: unknown): string | undefined {
  const name = (node as { $secret?: unknown } | null | undefined)?.$secret;
  return typeof name === "string" ? name : undefined;
}

function* fieldsOf(node: unknown, path: string): Generator<[path: string, key: string, value: unknown]> {
  if (typeof node !== "object" || node === null || secretIn(node)) return;
  for (const [key, value] of Object.entries(node)) {
    yield [`${path}.${key}`, key, value];
    yield* fieldsOf(value, `${path}.${key}`);
  }
}

export function bodySecretNames(target: Target): string[] {
  if (target.type !== "http") return [];
  return [...fieldsOf([target.body], "")].flatMap(([, , value]) => secretIn(value) ?? []);
}

/** The first field that looks like a credential in plain text, which would be stored and shown with every run. */
export function findPlainCredential(target: Target): string | undefined {
  const fields = target.type === "http" ? fieldsOf(target.body, "body") : fieldsOf(target.params, "params");
  const isPlain = (value: unknown): boolean =>
    typeof value === "string" && value !== "" && !/\{[{%]/.test(value);
  return fields.find(([, key, value]) => CREDENTIAL_FIELD.test(key) && isPlain(value))?.[0];
}
