import { describe, expect, it } from "vitest";
import { FORMATS } from "../formats/format.ts";
import { exported, read } from "../test-files.ts";

const PLAIN = 'id,input,must_include,max_words,critical\na,"Héllo, you; all",x,10,true\nb,"two\nlines",,,\n';

describe("a table as people save it", () => {
  it.each<[string, string | Buffer]>([
    ["a byte-order mark", `\uFEFF${PLAIN}`],
    ["UTF-16", Buffer.from(`\uFEFF${PLAIN}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${PLAIN}`, "utf16le").swap16()],
    ["Windows line ends", PLAIN.replaceAll("\n", "\r\n")],
    ["title rows", `Golden set\nSource:,support desk\n\n${PLAIN}`],
    ["empty rows and columns", PLAIN.replace("critical\n", "critical,,\n,,,,\n\n")],
    ["a code fence", `\`\`\`csv\n${PLAIN}\`\`\``],
    ["a space after a quoted cell", PLAIN.replace('all",', 'all" ,')],
    ["a repeated header", PLAIN.replace("\nb,", "\nid,input,must_include,max_words,critical\nb,")],
    [
      "semicolons",
      'sep=;\nID;Input;Must Include;Max-Words;CRITICAL\na;"Héllo, you; all";x;10;YES\nb;"two\nlines";;;no',
    ],
    [
      "tabs",
      'id\tinput\tmust_include\tmax_words\tcritical\na\tHéllo, you; all\t["x"]\t10.0\t1\nb\t"two\nlines"',
    ],
    [
      "spaces",
      'id, input, must_include, max_words, critical\na , "Héllo, you; all", x , 10, TRUE\nb, "two\nlines", , ,',
    ],
  ])("gives the same cases with %s", async (_, content) => {
    expect((await read("a.csv", content)).cases).toEqual([
      {
        id: "a",
        category: "default",
        input: "Héllo, you; all",
        expect: { must_include: ["x"], max_words: 10 },
        critical: true,
      },
      { id: "b", category: "default", input: "two\nlines" },
    ]);
  });
});

it("keeps quotation marks that are part of the text", async () => {
  const { cases } = await read("a.csv", 'id,input\na,"Hello" she said\nb,"""Hi""\nyou"\nc,5" nails');
  expect(cases.map((item) => item.input)).toEqual(['"Hello" she said', '"Hi"\nyou', '5" nails']);
});

it("does not take a row of known words for the header", async () => {
  expect((await read("a.csv", "input,topic,kind\nhi,language,number")).cases).toMatchObject([
    { input: "hi" },
  ]);
});

describe("columns", () => {
  it("hold lists, scores, stages and variables", async () => {
    const header =
      "input,must_not_include,tags,expected,min_score.rougeL,stages.Plan.max_words,context.store,context";
    const { cases } = await read(
      "a.csv",
      `${header}\n42,"a, b; ls | wc\n[1]","x, y",7,"0,4",9,007,"{""k"":1}"`,
    );
    expect(cases[0]).toMatchObject({
      input: "42",
      reference: "7",
      tags: ["x", "y"],
      context: { k: 1, store: "007" },
      expect: {
        must_not_include: ["a, b", "ls | wc", "[1]"],
        min_score: { rougeL: 0.4 },
        stages: { Plan: { max_words: 9 } },
      },
    });
  });

  it.each(["1500", "1,500", "1.500", "1 500", "１５００", "1500.0"])("read the count %s", async (count) => {
    expect((await read("a.tsv", `input\tmax_words\nhi\t${count}`)).cases[0]?.expect).toEqual({
      max_words: 1500,
    });
  });

  it("are variables where there is no input", async () => {
    const { cases } = await read("a.csv", "Name,__proto__,max_words\nBob,1,5");
    expect(cases[0]).toMatchObject({ input: "", expect: { max_words: 5 } });
    expect(JSON.stringify(cases[0]?.context)).toBe('{"Name":"Bob","__proto__":"1"}');
  });

  it("that are unknown never reach the target, and are named", async () => {
    const { cases, notes } = await read("a.csv", "\uFEFFinput,target\nhi,yo");
    expect(cases).toEqual([
      { id: expect.any(String), category: "default", input: "hi", metadata: { target: "yo" } },
    ]);
    expect(notes[0]).toContain('column "target" is kept in metadata');
  });

  it.each(FORMATS)("that are unknown survive an export as %s, whatever their names", async (format) => {
    const { cases } = await read("a.csv", "input,Note,Note,__proto__\nhi,a,b,c");
    expect(Object.values(cases[0].metadata)).toEqual(["a", "b", "c"]);
    expect(
      JSON.stringify((await read(`b.${format}`, await exported([cases], format))).cases[0].metadata),
    ).toBe(JSON.stringify(cases[0].metadata));
  });

  it.each([
    ["a.csv", "Question,Needs,Shop,Source\nhi,x,eu,web"],
    ["a.jsonl", '{"Question":"hi","Needs":"x","Shop":"eu","Source":"web"}'],
  ])("can be mapped in %s", async (name, content) => {
    const columns = { question: "input", Needs: "must_include", Shop: "context.store", Source: "ignore" };
    expect((await read(name, content, { columns })).cases).toEqual([
      {
        id: expect.any(String),
        category: "default",
        input: "hi",
        context: { store: "eu" },
        expect: { must_include: ["x"] },
      },
    ]);
  });

  it.each<[string, string, Record<string, string>?]>([
    [
      "input,must_inlcude\na,b",
      'row 1: column "must_inlcude" is not a field or a check. Did you mean must_include?',
    ],
    ["name,Max Word\na,3", "Did you mean max_words?"],
    ["input,must_mention\na,b", 'column "must_mention" is not a field or a check'],
    ["input,Input\na,b", 'columns "input" and "Input" both hold input'],
    ["id,input\na,hi, you", 'row 2: "you" is in column 3, which has no header'],
    ['id,input\na,"hi\nb,"yo"', "row 2: a quotation mark is never closed"],
    ['id,input\na,b\nc,"hi', "row 3: a quotation mark is never closed"],
    ["id,input,max_words\na,hi,many", 'row 2: column "max_words" cannot hold "many": expected number'],
    ["input,max_words\nhi,1.000", "thousands separator"],
    ['input,max_latency_ms\nhi,"1,500"', "thousands separator"],
    ["input,must_not_include\nhi,\"['a', 'b']\"", "not valid JSON"],
    ["input,Neds\nhi,x", 'column "Needs": no file has', { Needs: "must_include" }],
    ["Question\nhi", "Did you mean Question=input?", { input: "Question" }],
  ])("are refused in %j", async (content, message, columns) => {
    await expect(read("a.csv", content, { columns })).rejects.toThrow(message);
  });
});
