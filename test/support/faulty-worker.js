// The built Worker behind a queue and a store that misbehave. FAULTS holds the seed and the chance of each fault.
import worker, * as objects from "./index.js";

export * from "./index.js";

let state;
function strikes(env, fault) {
  state = (Math.imul(state ?? env.FAULTS.seed, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32 < (env.FAULTS[fault] ?? 0);
}

/** A call fails before it takes effect, or after. */
function unreliable(env, service) {
  return new Proxy(service, {
    get(target, name) {
      if (typeof target[name] !== "function") return target[name];
      if (name === "prepare" || name === "bind") return (...args) => unreliable(env, target[name](...args));
      return async (...args) => {
        if (name !== "batch" && strikes(env, "storage")) throw new Error("Injected fault before the call");
        const result = await target[name](...args);
        if (strikes(env, "storage")) throw new Error("Injected fault after the call");
        return result;
      };
    },
  });
}

function withFaults(Base) {
  return class extends Base {
    constructor(ctx, env) {
      super(ctx, { ...env, DB: unreliable(env, env.DB), BUCKET: unreliable(env, env.BUCKET) });
    }

    async alarm() {
      if (strikes(this.env, "restart")) {
        await this.ctx.storage.setAlarm(Date.now() + 10);
        await this.ctx.storage.sync();
        this.ctx.abort("Injected restart");
      }
      await super.alarm();
    }
  };
}

export const Coordinator = withFaults(objects.Coordinator);
export const Dispatcher = withFaults(objects.Dispatcher);

export default {
  ...worker,
  async queue(batch, env) {
    if (batch.queue.endsWith("dead-letters")) return worker.queue(batch, env);
    const messages = batch.messages.toReversed().flatMap((message) => {
      if (message.body.case_id === env.FAULTS.poison) return message.retry() ?? [];
      if (strikes(env, "lost")) return [];
      return strikes(env, "doubled") ? [message, message] : [message];
    });
    await worker.queue({ queue: batch.queue, messages }, env);
    await worker.queue({ queue: batch.queue, messages: messages.filter(() => strikes(env, "doubled")) }, env);
  },
};
