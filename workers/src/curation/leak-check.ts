import {
  describeLeak,
  type Embed,
  findLeaks,
  MEANING_NOTES,
  mapPages,
  type Pages,
  subjectOf,
} from "@flipgate/curation";
import { type Case, FlipgateError, type LeakReport, type Target } from "@flipgate/schema";
import { contentHash } from "@flipgate/schema/hash";
import {
  findLeakIds,
  findLeakReport,
  openCasePages,
  putLeakReport,
  readSurroundings,
  replaceOpenLeaks,
  type Surroundings,
} from "@flipgate/store";
import { callTarget } from "../runner/calls.ts";
import type { Scope } from "../scope.ts";
import { openConnection, requireTarget } from "../targets/connections.ts";
import { headsWithRole, leakSources, withDefaults } from "./leak-sources.ts";

const NAMED_LEAKS = 20;

/** A version, registered or not, on the branch whose dev datasets it must stay apart from. */
export interface Checked {
  name: string;
  hash: string;
  branch: string;
  open(): Promise<Pages<Case>>;
}

export function surroundingsOn({ team, project }: Scope, branch: string): Promise<Surroundings> {
  return readSurroundings(team, project.name, [branch, project.default_branch]);
}

export function stored({ team, project }: Scope, name: string, hash: string, branch: string): Checked {
  return { name, hash, branch, open: () => openCasePages(team, project.name, hash) };
}

async function embedder({ env, team, project }: Scope, target: Target): Promise<Embed> {
  const connection = await openConnection(env, team, target);
  return (texts) =>
    callTarget(env, team.id, connection, { embed: texts }).catch((error: unknown) => {
      if (!(error instanceof FlipgateError)) throw error;
      throw new FlipgateError(
        "upstream",
        `The check for leaks needs the embeddings target "${project.embeddings}": ${error.message}`,
      );
    });
}

/** CI uploads the same cases on every run, so a report is kept for as long as all that it depends on is the same. */
export async function checkLeaks(
  scope: Scope,
  checked: Checked,
  surroundings: Surroundings,
): Promise<LeakReport> {
  const { team, project } = scope;
  const known = leakSources(scope, surroundings).filter(({ name }) => name !== `dataset:${checked.name}`);
  if (known.length === 0) return findLeaks(() => [], []);

  const owner = { project: project.name, dataset: checked.name };
  const accepted = await findLeakIds(team, owner, "accepted");
  const target = project.embeddings ? await requireTarget(team, project.name, project.embeddings) : undefined;
  const sameMeaning = withDefaults(checked.name, surroundings.settings.get(checked.name)).same_meaning;
  const key = contentHash([
    checked.hash,
    known.map(({ name, hash }) => [name, hash]),
    accepted,
    target,
    sameMeaning,
  ]);
  let report = await findLeakReport(team, project.name, key);
  if (!report) {
    const sources = [];
    for (const { name, open } of known) sources.push({ name, ...(await open()) });
    const options = {
      accepted: new Set(accepted),
      embed: target && (await embedder(scope, target)),
      sameMeaning,
    };
    report = await findLeaks(mapPages(await checked.open(), subjectOf), sources, options);
    await putLeakReport(team, project.name, key, report);
  }
  await replaceOpenLeaks(team, owner, checked.branch, report.open);
  return report;
}

/** Throws a 409 that names the pairs. Otherwise gives a note of what could not be checked. */
export async function refuseLeaks(
  scope: Scope,
  checked: Checked,
  surroundings: Surroundings,
): Promise<string[]> {
  const { open, open_count, by_meaning } = await checkLeaks(scope, checked, surroundings);
  if (open_count === 0) return by_meaning === "too_many" ? [MEANING_NOTES.too_many] : [];
  const more =
    open_count > NAMED_LEAKS
      ? [`and ${open_count - NAMED_LEAKS} more; \`flipgate leaks list\` shows them`]
      : [];
  const lines = [...open.slice(0, NAMED_LEAKS).map(describeLeak), ...more].map((line) => `  ${line}`);
  throw new FlipgateError(
    "conflict",
    [
      `The golden dataset "${checked.name}" overlaps with what the prompt is tuned on or shown:`,
      ...lines,
      `Remove each from one side, or accept it: flipgate leaks accept ID --dataset ${checked.name} --reason "…"`,
    ].join("\n"),
  );
}

/** A dev upload is never refused, but whoever sends it should hear that it will stop a golden one. */
async function warnOfLeaks(scope: Scope, branch: string, surroundings: Surroundings): Promise<string[]> {
  const notes: string[] = [];
  for (const [name, hash] of headsWithRole(surroundings, "golden")) {
    try {
      const { open_count } = await checkLeaks(scope, stored(scope, name, hash, branch), surroundings);
      const advice = `See \`flipgate leaks list --dataset ${name}\`.`;
      if (open_count > 0)
        notes.push(
          `"${name}" has ${open_count} leak${open_count > 1 ? "s" : ""}, which will stop its next upload. ${advice}`,
        );
    } catch (error) {
      if (!(error instanceof FlipgateError)) throw error;
      notes.push(`"${name}" could not be checked. ${error.message}`);
    }
  }
  return notes;
}

/** Call before a version is registered. The function that it gives is for afterwards, and gives notes for the uploader. */
export async function guardUpload(scope: Scope, checked: Checked): Promise<() => Promise<string[]>> {
  const { name, hash, branch } = checked;
  const surroundings = await surroundingsOn(scope, branch);
  if (withDefaults(name, surroundings.settings.get(name)).role === "dev") {
    surroundings.heads.set(name, hash);
    return () => warnOfLeaks(scope, branch, surroundings);
  }
  const notes = await refuseLeaks(scope, checked, surroundings);
  return async () => notes;
}
