import type { Operation } from "@flipgate/schema";
import { ApiError } from "./errors.ts";
import type { CallOptions } from "./types.ts";

export type Call = CallOptions & { query?: object; body?: unknown; [parameter: string]: unknown };

export function pathOf(operation: Operation, call: Call): string {
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(call[name] ?? "");
    // A URL resolves dots even when they are escaped, which would name another route.
    if (/^\.{0,2}$/.test(value))
      throw new ApiError(400, "invalid_request", `"${value}" is not a valid ${name}`);
    return encodeURIComponent(value);
  });
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(call.query ?? {})) {
    if (value !== undefined) query.set(name, String(value));
  }
  return query.size > 0 ? `${path}?${query}` : path;
}

/** A form is encoded once, so that a repeated request has the same bytes. */
async function encode(body: unknown): Promise<{ type: string; content: Blob | string }> {
  if (body instanceof Blob) return { type: body.type, content: body };
  if (!(body instanceof FormData)) return { type: "application/json", content: JSON.stringify(body) };
  const encoded = new Response(body);
  return { type: encoded.headers.get("content-type") ?? "", content: await encoded.blob() };
}

export async function initOf(
  operation: Operation,
  call: Call,
  key: string | undefined,
): Promise<RequestInit & { headers: Headers }> {
  const headers = new Headers(call.headers);
  const body = call.body === undefined ? undefined : await encode(call.body);
  if (body && !headers.has("content-type")) headers.set("content-type", body.type);
  if (key) headers.set("authorization", `Bearer ${key}`);
  if (operation.response) headers.set("accept", "application/json");
  if (operation.headers?.shape["idempotency-key"] && !headers.has("idempotency-key")) {
    // randomUUID is missing from pages served over plain HTTP.
    headers.set("idempotency-key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  }
  const method = operation.method.toUpperCase();
  return { method, headers, body: body?.content, signal: call.signal, redirect: "manual" };
}
