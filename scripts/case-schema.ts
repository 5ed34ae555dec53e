// Writes schemas/cases.schema.json from the zod schemas: `pnpm run schema`.
import { writeFileSync } from "node:fs";
import { caseFileJsonSchema } from "../packages/datasets/src/case-file.ts";

const file = new URL("../schemas/cases.schema.json", import.meta.url);
writeFileSync(file, `${JSON.stringify(caseFileJsonSchema(), null, 2)}\n`);
