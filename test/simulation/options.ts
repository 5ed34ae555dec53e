import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "published" }, suites: { type: "string" } },
});
const suites = values.suites === undefined ? undefined : Number(values.suites);
if (suites !== undefined && (!Number.isInteger(suites) || suites < 1))
  throw new Error("--suites takes a whole number above 0");

/** The command line of `pnpm run simulate`. Without `suites`, each simulation uses its published size. */
export const options = { names: positionals, seed: values.seed, suites };
