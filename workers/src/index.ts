import { app } from "./api/app.ts";
import type { Env } from "./env.ts";
import { consume } from "./runner/consumer.ts";
import type { Job } from "./runner/job.ts";

export { Coordinator } from "./runner/coordinator.ts";
export { Dispatcher } from "./runner/dispatcher.ts";
export { Lane } from "./runner/lane.ts";
export { TraceLedger } from "./traces/ledger.ts";

export default { fetch: app.fetch, queue: consume } satisfies ExportedHandler<Env, Job>;
