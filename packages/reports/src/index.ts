export { buildExample, pickExamples } from "./examples.ts";
export { renderDiff, renderReport } from "./render.ts";
