import { CURATION_LIMITS, type Leak, type LeakReport } from "@flipgate/schema";
import { contentHash } from "@flipgate/schema/hash";
import { forEachItem, type Pages } from "../pages.ts";
import { cosineAtLeast, type Embed, embedAll, embeddable, SAME_MEANING } from "../similarity/meaning.ts";
import { type Match, NearIndex } from "../similarity/near-index.ts";
import type { Wording } from "../similarity/sketch.ts";
import type { Subject } from "../similarity/subject.ts";
import { Template } from "../similarity/template.ts";
import { excerpt, normalise } from "../similarity/text.ts";

/** Something that the prompt was tuned on or shown, and that golden cases must stay apart from. */
export interface LeakSource {
  name: string;
  subjects: Pages<Subject>;
  /** The overlapping passages of a prompt repeat each other's sentences, which makes those no template. */
  isPrompt?: boolean;
}

export interface LeakOptions {
  accepted?: ReadonlySet<string>;
  embed?: Embed;
  sameMeaning?: number;
}

/** The upload that is being checked already fills most of a Worker's memory, so a large source is taken in parts. */
const INDEXED_AT_ONCE = 17_000;

interface Mention {
  id: string;
  excerpt: string;
}

type Closest = Omit<Match<Mention>, "kind"> & Pick<Leak, "kind">;
type Report = (subject: Subject, source: string, match: Closest) => void;

interface Comparison {
  cases: Pages<Subject>;
  template: Template;
  report: Report;
}

function mention({ id, text, detail }: Subject, own: string): Mention {
  const isAllOwn = own.length * 2 > text.length;
  return { id, excerpt: excerpt(isAllOwn ? text.trim() || (detail ?? "") : own) };
}

/** An acceptance follows the input, so it outlives a new id or new expectations, but not a new question. */
function leakId({ text, detail }: Subject, source: string): string {
  return contentHash([source, normalise(text) || detail]).slice(0, 12);
}

/** A shorter opening is a greeting, which many different conversations share. */
const SHORTEST_OPENING = 24;

/** The whole of what the user says and, apart from it, a conversation's opening question. */
function wordings(subject: Subject, template: Template): Wording[] {
  const opening = subject.opening && template.wording({ id: subject.id, text: subject.opening });
  const whole = [template.wording(subject)].filter(({ text }) => text);
  const isTelling =
    opening && template.isOwn(subject.opening ?? "") && Buffer.byteLength(opening.text) >= SHORTEST_OPENING;
  return isTelling ? [...whole, opening] : whole;
}

async function compareWording(source: LeakSource, size: number, comparison: Comparison): Promise<void> {
  const { cases, template, report } = comparison;
  const capacity = Math.min(2 * size, INDEXED_AT_ONCE);
  const index = new NearIndex<Mention>(capacity);
  const compare = async (): Promise<void> => {
    await forEachItem(cases, (subject) => {
      for (const wording of wordings(subject, template)) {
        const match = index.closest(template.sketch(wording));
        if (match) report(subject, source.name, match);
      }
    });
    index.clear();
  };
  for await (const page of source.subjects()) {
    for (const subject of page) {
      for (const wording of wordings(subject, template)) {
        index.add(template.sketch(wording), mention(subject, wording.text));
        if (index.size === capacity) await compare();
      }
    }
  }
  if (index.size > 0) await compare();
}

/** Only a subject's own words are embedded: a long shared instruction would make every vector alike. */
async function ownTexts(
  pages: Pages<Subject>,
  template: Template,
): Promise<{ subject: Subject; text: string }[]> {
  const texts: { subject: Subject; text: string }[] = [];
  await forEachItem(pages, (subject) => {
    const { text } = template.wording(subject);
    if (text)
      texts.push({ subject, text: embeddable(text === normalise(subject.text) ? subject.text : text) });
  });
  return texts;
}

async function compareMeaning(
  sources: readonly LeakSource[],
  { cases, template, report }: Comparison,
  embed: Embed,
  least: number,
): Promise<void> {
  const embedded = new Map<string, [Mention, Int16Array][]>();
  for (const { name, subjects } of sources) {
    const vectors: [Mention, Int16Array][] = [];
    for await (const [{ subject, text }, vector] of embedAll(await ownTexts(subjects, template), embed)) {
      vectors.push([mention(subject, text), vector]);
    }
    embedded.set(name, vectors);
  }
  for await (const [{ subject }, vector] of embedAll(await ownTexts(cases, template), embed)) {
    for (const [name, others] of embedded) {
      let best: Closest | undefined;
      for (const [value, other] of others) {
        const similarity = cosineAtLeast(vector, other, least);
        if (similarity > (best?.similarity ?? 0)) best = { value, similarity, kind: "meaning" };
      }
      if (best) report(subject, name, best);
    }
  }
}

/** Names, for each case and each source, something in the source that is too close. */
export async function findLeaks(
  cases: Pages<Subject>,
  sources: readonly LeakSource[],
  { accepted, embed, sameMeaning = SAME_MEANING }: LeakOptions = {},
): Promise<LeakReport> {
  const result: LeakReport = {
    sources: sources.map(({ name }) => name),
    open_count: 0,
    accepted_count: 0,
    open: [],
    by_meaning: embed ? "checked" : "no_target",
  };
  if (sources.length === 0) return result;

  const template = new Template();
  const sizes = new Map<LeakSource, number>();
  let texts = 0;
  for (const source of [{ name: "", subjects: cases }, ...sources]) {
    const before = texts;
    await forEachItem(source.subjects, (subject) => {
      texts++;
      if (!source.isPrompt) template.learn(subject);
    });
    sizes.set(source, texts - before);
  }

  const reported = new Set<string>();
  const report: Report = (subject, source, { value, kind, similarity }) => {
    const id = leakId(subject, source);
    if (reported.has(id)) return;
    reported.add(id);
    if (accepted?.has(id)) result.accepted_count++;
    else if (++result.open_count <= CURATION_LIMITS.listedLeaks) {
      result.open.push({
        id,
        case_id: subject.id,
        excerpt: mention(subject, template.wording(subject).text).excerpt,
        source,
        other_id: value.id,
        other_excerpt: value.excerpt,
        kind,
        similarity: Math.round(similarity * 100) / 100,
      });
    }
  };

  const comparison = { cases, template, report };
  for (const source of sources) await compareWording(source, sizes.get(source) ?? 0, comparison);
  if (embed && texts > CURATION_LIMITS.embeddedTexts) result.by_meaning = "too_many";
  else if (embed) await compareMeaning(sources, comparison, embed, sameMeaning);
  return result;
}
