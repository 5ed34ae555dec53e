import { escapeUTF8 } from "entities/escape";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { invalid, quote } from "../values.ts";

const CELL_CHARACTERS = 32_767;
const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats";

const relationship = (type: string, target: string): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${RELATIONSHIPS}/${type}" Target="${target}"/></Relationships>`;

const FIXED_PARTS = {
  "[Content_Types].xml": [
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    `<Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/>`,
    `<Override PartName="/xl/workbook.xml" ContentType="${TYPE}-officedocument.spreadsheetml.sheet.main+xml"/>`,
    `<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}-officedocument.spreadsheetml.worksheet+xml"/>`,
    "</Types>",
  ].join(""),
  "_rels/.rels": relationship("officeDocument", "xl/workbook.xml"),
  "xl/_rels/workbook.xml.rels": relationship("worksheet", "worksheets/sheet1.xml"),
  "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"><sheets><sheet name="cases" sheetId="1" r:id="rId1"/></sheets></workbook>`,
};

function columnLetters(index: number): string {
  return (
    (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26))
  );
}

function rowXml(cells: string[], row: number): string {
  const xml = cells.map((cell, index) => {
    if (cell.length > CELL_CHARACTERS) {
      throw invalid(
        `Case ${quote(cells[0] ?? "")}`,
        "a field is longer than Excel's 32,767 characters. Export as jsonl or csv.",
      );
    }
    const text = escapeUTF8(cell.replace(/_(?=x[\dA-F]{4}_)/gi, "_x005F_"));
    return (
      cell &&
      `<c r="${columnLetters(index)}${row}" t="inlineStr"><is><t xml:space="preserve">${text}</t></is></c>`
    );
  });
  return `<row r="${row}">${xml.join("")}</row>`;
}

/** A workbook of one sheet in which every cell is text. Nothing is yielded until every row is known to fit. */
export async function* writeXlsx(batches: AsyncIterable<string[][]>): AsyncGenerator<Uint8Array> {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, data) => {
    if (error) throw error;
    packed.push(data);
  });
  const part = (name: string): ZipDeflate => {
    // A fixed time makes the same cases give the same bytes.
    const file = Object.assign(new ZipDeflate(name, { level: 3 }), { mtime: "2000-01-01T12:00" });
    zip.add(file);
    return file;
  };
  for (const [name, xml] of Object.entries(FIXED_PARTS)) part(name).push(strToU8(XML + xml), true);
  const sheet = part("xl/worksheets/sheet1.xml");
  sheet.push(strToU8(`${XML}<worksheet xmlns="${MAIN}"><sheetData>`));
  let row = 0;
  for await (const batch of batches) sheet.push(strToU8(batch.map((cells) => rowXml(cells, ++row)).join("")));
  sheet.push(strToU8("</sheetData></worksheet>"), true);
  zip.end();
  yield* packed;
}
