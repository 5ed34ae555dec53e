import { decodeRequest, encodeResponse, type OtlpResponse, splitOtlp } from "@flipgate/traces";
import { ingestSpans } from "../traces/ingest-spans.ts";
import type { TraceScope } from "../traces/ledger.ts";
import { decodeJson } from "./body.ts";

const PROTOBUF = "application/x-protobuf";

function isProtobuf(request: Request): boolean {
  return /^application\/(x-)?protobuf/i.test(request.headers.get("content-type") ?? "");
}

/** An exporter that is pointed at the route for plain traces would read that route's answer as a success. */
export function isOtlp(request: Request, body: Uint8Array): boolean {
  return isProtobuf(request) || /^\s*\{\s*"resourceSpans"/.test(Buffer.from(body.subarray(0, 64)).toString());
}

/** Answers in the request's own encoding. */
export async function receiveOtlp(scope: TraceScope, request: Request, body: Uint8Array): Promise<Response> {
  const items = splitOtlp(isProtobuf(request) ? decodeRequest(body) : decodeJson(body, "The body"));
  const { rejected } = await ingestSpans(scope, items);
  const [first] = rejected;
  const answer: OtlpResponse = {
    partialSuccess: first && {
      rejectedSpans: rejected.length,
      errorMessage: `Span ${first.index}: ${first.reason}`,
    },
  };
  if (!isProtobuf(request)) return Response.json(answer);
  return new Response(encodeResponse(answer), { headers: { "content-type": PROTOBUF } });
}
