import { deflateRawSync } from "node:zlib";
import { LIMITS } from "@flipgate/schema";
import { strToU8, Zip, ZipPassThrough, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { read } from "../test-files.ts";

const text = (at: string, value: string) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
const sheet = (rows: string[], after = "") =>
  `<worksheet><sheetData>${rows.map((cells, index) => `<row r="${index + 1}">${cells}</row>`).join("")}</sheetData>${after}</worksheet>`;

function parts(sheets: Record<string, string>) {
  const names = Object.keys(sheets);
  const links = [...names, "sharedStrings", "styles"].map(
    (name) => `<Relationship Id="${name}" Type="x/${name}" Target="${name}.xml"/>`,
  );
  const xml = {
    workbook: names
      .map((name) => `<sheet name="${name}" r:id="${name}" ${name === "old" ? 'state="hidden"' : ""}/>`)
      .join(""),
    sharedStrings:
      "<sst><si><r><t>東</t></r><r><t>京 &amp; co</t></r><rPh><t>トウキョウ</t></rPh></si></sst>",
    styles:
      '<cellStyleXfs><xf numFmtId="2"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs>',
    ...sheets,
  };
  return {
    "xl/_rels/workbook.xml.rels": strToU8(links.join("")),
    ...Object.fromEntries(Object.entries(xml).map(([name, content]) => [`xl/${name}.xml`, strToU8(content)])),
  };
}
const readBook = (sheets: Record<string, string>) => read("a.xlsx", zipSync(parts(sheets)));
const header = (...names: string[]) => names.map((name, index) => text(`${"ABCDEF"[index]}1`, name)).join("");

describe("xlsx", () => {
  it("reads text as the sheet shows it, and numbers as they are", async () => {
    const cells =
      '<c t="s"><v>0</v></c><c s="1"><v>0.3</v></c><c s="2"><v>46389</v></c><c s="1"><v>0.456</v></c><c t="b"><v>1</v></c><c><f>1+6</f><v>7</v></c>';
    const { cases } = await readBook({
      a: sheet([header("input", "must_include", "reference", "min_score.bleu", "critical", "id"), cells]),
    });
    expect(cases).toEqual([
      {
        id: "7",
        category: "default",
        input: "東京 & co",
        reference: "2027-01-02",
        critical: true,
        expect: { must_include: ["30%"], min_score: { bleu: 0.456 } },
      },
    ]);
  });

  it("gives a merged cell to each of its rows", async () => {
    const rows = [
      header("category", "input"),
      text("A2", "c") + text("B2", "x"),
      text("B3", "y"),
      text("B4", "z"),
    ];
    const { cases } = await readBook({ a: sheet(rows, '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>') });
    expect(Object.fromEntries(cases.map((item) => [item.input, item.category]))).toEqual({
      x: "c",
      y: "c",
      z: "default",
    });
  });

  it("reads every visible sheet of cases, and names the others", async () => {
    const of = (input: string) => sheet([header("input"), text("A2", input)]);
    const { cases, notes } = await readBook({
      cover: sheet([header("Read me"), text("A2", "Hello")]),
      a: of("x"),
      old: of("y"),
      b: of("z"),
    });
    expect(cases.map((item) => item.input).sort()).toEqual(["x", "z"]);
    expect(notes.join()).toMatch(/"cover" was left out.*"old" was left out: it is hidden/);
  });

  it.each([
    ['<c t="e"><v>#REF!</v></c>', 'row 2: column "input" holds #REF!'],
    ["<c><f>B1</f></c>", "never calculated"],
  ])("refuses the cell %s", async (cell, message) => {
    await expect(readBook({ a: sheet([header("input"), cell]) })).rejects.toThrow(message);
  });

  it("refuses a file that is no workbook, or is cut short", async () => {
    await expect(read("a.xlsx", "input\nhi")).rejects.toThrow(/a.xlsx.*xlsx/);
    const whole = zipSync(parts({ a: sheet([header("input"), text("A2", "x")]) }));
    await expect(read("a.xlsx", whole.subarray(0, whole.length / 2))).rejects.toThrow(/a.xlsx/);
  });

  it("stops unpacking a small file that hides a huge sheet", async () => {
    const pieces: Uint8Array[] = [];
    const zip = new Zip((_, data) => pieces.push(data));
    for (const [name, bytes] of Object.entries(parts({ a: "" }))) {
      const part = Object.assign(new ZipPassThrough(name), { compression: 8 });
      zip.add(part);
      part.push(
        deflateRawSync(name === "xl/a.xml" ? Buffer.alloc(LIMITS.unpackedBytes + 1, " ") : bytes),
        true,
      );
    }
    zip.end();
    await expect(read("a.xlsx", Buffer.concat(pieces))).rejects.toMatchObject({
      code: "too_large",
      message: expect.stringContaining("unpacks"),
    });
  });
});
