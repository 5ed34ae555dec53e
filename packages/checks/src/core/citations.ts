import { type Check, fail, PASS } from "../check.ts";
import { citations, retrievedIds } from "../sources.ts";
import { excerpt, list, quote } from "../wording.ts";

export const mustCiteSources: Check<"must_cite_sources"> = {
  run(subject) {
    const retrieved = retrievedIds(subject);
    const cited = citations(subject, retrieved);
    const strays = cited.filter(({ id }) => !retrieved.has(id));
    if (cited.length > 0 && strays.length === 0) return PASS;
    const available = `Retrieved: ${list([...retrieved], quote) || "nothing"}`;
    if (cited.length === 0) return fail(`No citation in cited_chunk_ids or as an [id] marker. ${available}`);
    const span = strays[0]?.span;
    const ids = list([...new Set(strays.map(({ id }) => id))], quote);
    const place = span ? ` in ${excerpt(subject.prose.text, span)}` : "";
    return fail(`Cites ${ids}, not among the retrieved chunks${place && `,${place}`}. ${available}`, span);
  },
};
