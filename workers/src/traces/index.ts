export type { TraceScope } from "./ledger.ts";
export type { SampleQuery, TraceRef } from "./queries.ts";
export { listTrafficDays, loadTraces, readSample, readTraces, readTraffic, sampleRefs } from "./read.ts";
