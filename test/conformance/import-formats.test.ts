import { readFileSync } from "node:fs";
import { join } from "node:path";
import { datasetHash, exportCases, FORMATS, readCases } from "@flipgate/datasets";
import { expect, it } from "vitest";

const folder = join(process.env.FLIPGATE_REFERENCE_DATA ?? "", "import-formats");
const expected: Record<string, { records: number; categories?: Record<string, number> }> = JSON.parse(
  readFileSync(join(folder, "expected.json"), "utf8"),
);

it.each(Object.entries(expected))(
  "loads %s, and exports it to the same hash",
  async (name, { records, categories }) => {
    const { cases, notes } = await readCases([{ name, bytes: readFileSync(join(folder, name)) }]);
    console.log(`${name}: ${cases.length} of ${records} records, ${notes.length} notes`);
    expect(cases).toHaveLength(records);
    if (categories) {
      const counts = [...Map.groupBy(cases, (item) => item.category)].map(([key, members]) => [
        key,
        members.length,
      ]);
      expect(Object.fromEntries(counts)).toEqual(categories);
    }
    for (const format of FORMATS) {
      const pieces: Uint8Array[] = [];
      for await (const piece of exportCases(() => [cases], format)) pieces.push(piece);
      const again = await readCases([{ name: `export.${format}`, bytes: Buffer.concat(pieces) }]);
      expect(datasetHash(again.cases), format).toBe(datasetHash(cases));
    }
  },
);
