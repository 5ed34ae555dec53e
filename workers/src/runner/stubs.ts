import type { Env } from "../env.ts";
import type { Coordinator } from "./coordinator.ts";
import type { Dispatcher } from "./dispatcher.ts";

export function coordinatorOf(env: Env, team: string, work: string): DurableObjectStub<Coordinator> {
  return env.COORDINATORS.getByName(`${team} ${work}`);
}

export function dispatcherOf(env: Env, team: string, endpoint: string): DurableObjectStub<Dispatcher> {
  return env.DISPATCHERS.getByName(`${team} ${endpoint}`);
}
