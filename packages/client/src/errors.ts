import { ErrorBody, messageOf } from "@flipgate/schema";

/** A request that the server refused, or that got no usable answer. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  /** The HTTP status, or 0 when the connection failed. */
  readonly status: number;
  /** The server's stable code, `connection`, or `unexpected_response`. */
  readonly code: string;
  readonly requestId: string | undefined;

  constructor(status: number, code: string, message: string, requestId?: string) {
    super(message);
    this.status = status;
    this.code = code;
    this.requestId = requestId;
  }
}

export function connectionError(url: string, error: unknown): ApiError {
  const cause = error instanceof Error && error.cause ? error.cause : error;
  return new ApiError(0, "connection", `Cannot reach Flipgate at ${url}: ${messageOf(cause)}`);
}

/** An answer from something else, such as a proxy or a sign-in page. */
export function unexpectedResponse({ url, status }: Response): ApiError {
  return new ApiError(status, "unexpected_response", `${url} answered ${status}, but not as Flipgate does`);
}

export function refusal(response: Response, body: unknown): ApiError {
  const error = ErrorBody.safeParse(body).data?.error;
  if (!error) return unexpectedResponse(response);
  const message = error.code === "internal" ? `${error.message} (${error.request_id})` : error.message;
  return new ApiError(response.status, error.code, message, error.request_id);
}
