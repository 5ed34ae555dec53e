import { printDriftStudy } from "./drift.ts";
import { options } from "./options.ts";

if (!printDriftStudy(options.seed, Math.ceil((options.suites ?? 2000) / 4))) {
  console.error("The drift detector misses a target.");
  process.exitCode = 1;
}
