/** Cases that pass when the answer quotes and cites their one chunk, as the example pipelines do. */
export function quotingCases(count = 3): object[] {
  return Array.from({ length: count }, (_, n) => ({
    id: `case-${n}`,
    category: "facts",
    input: `question ${n}`,
    context: { chunks: [{ id: `chunk-${n}`, text: `The answer is fact ${n}.` }] },
    expect: { must_include: [`fact ${n}.`] },
  }));
}
