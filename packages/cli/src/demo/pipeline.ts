import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { messageOf, Question } from "@flipgate/schema";
import { createAssistant } from "./assistant.ts";
import { JUDGE_PATH, simulateJudge } from "./judge.ts";
import { PROMPTS } from "./prompts.ts";

export interface Pipeline {
  url: string;
  stop(): void;
}

/** Serves each version of the simulated assistant as an HTTP pipeline, at /NAME on loopback, and the simulated judge. */
export async function startPipeline(): Promise<Pipeline> {
  const assistants = new Map(
    Object.entries(PROMPTS).map(([name, prompt]) => [`/${name}`, createAssistant(prompt)]),
  );
  const server = createServer(async (request, response) => {
    const reply = (status: number, body: unknown) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const assistant = assistants.get(request.url ?? "");
    if (request.url === `${JUDGE_PATH}/chat/completions`)
      return reply(200, simulateJudge(await json(request).catch(() => null)));
    if (!assistant) return reply(404, { error: `Post to one of ${[...assistants.keys()].join(", ")}` });
    try {
      return reply(200, assistant(Question.parse(await json(request))));
    } catch (error) {
      return reply(400, { error: messageOf(error) });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
