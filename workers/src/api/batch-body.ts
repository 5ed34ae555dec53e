import { gunzipSync } from "node:zlib";
import { FlipgateError, LIMITS } from "@flipgate/schema";
import type { Context } from "hono";
import { readBytes } from "./body.ts";
import type { AppEnv } from "./route.ts";

/** A batch, unpacked if it is gzip. The first bytes tell, since a proxy may unpack a body and keep its header. */
async function readBatch(request: Request): Promise<Uint8Array> {
  const encoding = request.headers.get("content-encoding") ?? "identity";
  if (!/^(identity|(x-)?gzip)$/i.test(encoding))
    throw new FlipgateError("invalid_request", `Content-Encoding: use gzip or none, not ${encoding}.`);
  const bytes = await readBytes(request, LIMITS.batchBytes);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.batchBytes });
  } catch (error) {
    if (!(error instanceof RangeError))
      throw new FlipgateError("invalid_request", "The body's gzip is damaged or cut short.");
    const limit = `${LIMITS.batchBytes / 2 ** 20} MiB`;
    throw new FlipgateError(
      "too_large",
      `Unpacked, the body is over the limit of ${limit}. Send smaller batches.`,
    );
  }
}

/** Sending a batch again is safe, so a failure to store it is a 503. On a 500 an exporter would drop the batch. */
export async function receive<T>(c: Context<AppEnv>, store: (body: Uint8Array) => Promise<T>): Promise<T> {
  try {
    return await store(await readBatch(c.req.raw));
  } catch (error) {
    if (error instanceof FlipgateError) throw error;
    throw new FlipgateError("unavailable", "The batch could not be stored. Send it again.", { cause: error });
  }
}
