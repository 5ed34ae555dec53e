import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type Message, messageText, type Question } from "@flipgate/schema";

export interface ModelRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: Partial<Question> & { messages?: Message[] } & Record<string, unknown>;
  /** The case's id, when called as a pipeline. */
  id: string | undefined;
  /** The input, or the last message of a conversation. */
  input: string;
}

/** Text is wrapped as an output or a chat completion. An object is sent as JSON, and a Response as it is. */
type Reply = string | object | Response;

export interface Model {
  /** The `url` of an http target, and the `base_url` of an openai one. */
  url: string;
  requests: ModelRequest[];
  /** The most requests that were in flight at once. */
  peak: number;
  stop(): Promise<void>;
}

function toResponse(reply: Reply, { path }: ModelRequest): Response {
  if (reply instanceof Response) return reply;
  if (typeof reply !== "string") return Response.json(reply);
  if (!path.endsWith("/chat/completions")) return Response.json({ text: reply });
  return Response.json({
    object: "chat.completion",
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: reply } }],
    usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 },
  });
}

function lastInput({ input, messages }: ModelRequest["body"]): string {
  if (typeof input === "string") return input;
  const last = (messages ?? input)?.at?.(-1);
  return last ? messageText(last) : "";
}

/** A simulated pipeline or OpenAI-compatible model on loopback. A handler that throws drops the connection. */
export async function startModel(handler: (request: ModelRequest) => Reply | Promise<Reply>): Promise<Model> {
  let inFlight = 0;
  const server = createServer(async (incoming, outgoing) => {
    model.peak = Math.max(model.peak, ++inFlight);
    try {
      const body = JSON.parse((await text(incoming)) || "{}");
      const { url: path = "/", headers } = incoming;
      const request = { path, headers, body, id: body.id, input: lastInput(body) };
      model.requests.push(request);
      const response = toResponse(await handler(request), request);
      const content = Buffer.from(await response.arrayBuffer());
      outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(content);
    } catch {
      outgoing.destroy();
    } finally {
      inFlight--;
    }
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const model: Model = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    peak: 0,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
  return model;
}
