export { type ClientOptions, createClient } from "./client.ts";
export { ApiError } from "./errors.ts";
export { paginate } from "./paginate.ts";
export type { CallOptions, Client } from "./types.ts";
