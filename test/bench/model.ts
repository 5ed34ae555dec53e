// A simulated OpenAI-compatible model in a process of its own. A prompt that ends in "wait N" takes N ms.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const SENTENCE =
  "Returns are accepted for 30 days with a receipt, and the refund goes to the card that paid. ";
const ANSWER = JSON.stringify({
  id: "chatcmpl-1",
  object: "chat.completion",
  model: "simulated",
  choices: [
    { index: 0, finish_reason: "stop", message: { role: "assistant", content: SENTENCE.repeat(13) } },
  ],
  usage: { prompt_tokens: 20, completion_tokens: 260, total_tokens: 280 },
});
const HEADERS = { "content-type": "application/json", "content-length": Buffer.byteLength(ANSWER) };

const server = createServer((request, response) => {
  let body = "";
  request.on("data", (part) => {
    body += part;
  });
  request.on("end", () => {
    const reply = () => response.writeHead(200, HEADERS).end(ANSWER);
    const wait = Number(/wait (\d+)/.exec(body)?.[1] ?? 0);
    if (wait > 0) setTimeout(reply, wait);
    else reply();
  });
});
server.keepAliveTimeout = 0;
server.listen(0, "127.0.0.1", () => process.send?.((server.address() as AddressInfo).port));
process.on("disconnect", () => process.exit());
