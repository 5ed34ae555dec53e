import { FlipgateError } from "@flipgate/schema";
import type { Context } from "hono";
import { logError, logEvent } from "../log.ts";
import type { AppEnv } from "./route.ts";

/** What a request's line says. It holds no path, query or message, since those carry users' text. */
export interface RequestNotes {
  operation?: string;
  team?: string;
  key_id?: string;
  /** The run, study or sweep that it started or joined. */
  run?: string;
}

/** One line for a request that failed or started work, and none for any other. */
export function logRequest(c: Context<AppEnv>, began: number): void {
  const { error, res, req, var: vars } = c;
  const code = error && (error instanceof FlipgateError ? error.code : "internal");
  if (!code && !vars.notes.run) return;
  const fields = {
    request_id: vars.requestId,
    method: req.method,
    ...vars.notes,
    status: res.status,
    code,
    ms: Date.now() - began,
  };
  const fault = error instanceof FlipgateError ? error.cause : error;
  if (fault) logError("request", fault, fields);
  else logEvent("request", fields);
}
