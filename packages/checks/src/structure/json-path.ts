import { deepCompareStrict } from "@cfworker/json-schema";
import { plural } from "@flipgate/schema/wording";
import { type FilterFunction, FunctionExpressionType, JSONPathEnvironment, type JSONValue } from "json-p3";
import { allOf, type Check, type Finding, fail, type Options, PASS, problemsOf } from "../check.ts";
import { compilePattern } from "../prose/pattern.ts";
import { isWithin, quantityProblems, showQuantity } from "../quantity.ts";
import { remember } from "../remember.ts";
import { clip, showJson } from "../wording.ts";

type Expectation = Options<"json_path">[number];

/** The standard `match` and `search` would run users' patterns on a backtracking engine. */
function patternFilter(method: "test" | "testExact"): FilterFunction {
  return {
    argTypes: [FunctionExpressionType.ValueType, FunctionExpressionType.ValueType],
    returnType: FunctionExpressionType.LogicalType,
    call: (text, pattern) =>
      typeof text === "string" && typeof pattern === "string" && compilePattern(pattern)[method](text),
  };
}

const environment = new JSONPathEnvironment();
environment.functionRegister.set("match", patternFilter("testExact")).set("search", patternFilter("test"));
const compilePath = remember((path) => environment.compile(path));

/** What the value should have been, if it is wrong. */
function unmet(value: unknown, { equals, min, max }: Expectation): string | undefined {
  if (equals !== undefined && !deepCompareStrict(value, equals)) return showJson(equals);
  if (min === undefined && max === undefined) return undefined;
  return typeof value === "number" && isWithin(value, { min, max }) ? undefined : showQuantity({ min, max });
}

function checkPath(document: unknown, expectation: Expectation): Finding {
  const { path, count = { min: 1 } } = expectation;
  const nodes = [...compilePath(path).lazyQuery(document as JSONValue)];
  if (!isWithin(nodes.length, count)) {
    return fail(`${clip(path)} selects ${plural(nodes.length, "value")}, expected ${showQuantity(count)}`);
  }
  for (const node of nodes) {
    const wanted = unmet(node.value, expectation);
    if (wanted) return fail(`${clip(node.getPath())} is ${showJson(node.value)}, expected ${wanted}`);
  }
  return PASS;
}

export const jsonPath: Check<"json_path"> = {
  run: ({ prose: { json } }, expectations) =>
    "problem" in json ? fail(json.problem) : allOf(expectations.map((one) => checkPath(json.value, one))),
  validate: (expectations) =>
    expectations.flatMap(({ path, min, max, count }) =>
      [
        ...problemsOf(() => compilePath(path)),
        ...quantityProblems(count),
        ...(min === undefined ? [] : quantityProblems({ min, max })),
      ].map((problem) => `${clip(path)}: ${problem}`),
    ),
};
