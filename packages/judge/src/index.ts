export * from "./kinship.ts";
export * from "./material.ts";
export * from "./prompt.ts";
export * from "./reply.ts";
export * from "./rubrics.ts";
export * from "./seats.ts";
export * from "./status.ts";
