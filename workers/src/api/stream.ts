/** A body that is made only as fast as the client reads it. */
export function streamText(parts: AsyncIterable<string>): ReadableStream<Uint8Array> {
  const iterator = parts[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      let next = await iterator.next();
      while (!next.done && next.value === "") next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(Buffer.from(next.value));
    },
  });
}
