export * from "./detector.ts";
export * from "./golden.ts";
export * from "./readings.ts";
export { levelOf } from "./reference.ts";
export * from "./signals.ts";
export * from "./stretches.ts";
export * from "./traffic.ts";
