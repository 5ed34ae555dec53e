import type { DimensionSummary, Reason } from "@flipgate/schema";
import { verdictOf } from "../gate/decide.ts";
import { commands } from "../gate/wording.ts";
import { assessGates } from "./assess.ts";
import { edits } from "./edits.ts";
import type { JudgeEvidence } from "./evidence.ts";
import { reasonsOf } from "./rules.ts";
import { summariseGate } from "./summary.ts";

const WORST_A_GATE = 3;
const MOST_NOTICES = 50;

export interface JudgeDecision {
  dimensions: DimensionSummary[];
  /** Reasons and notices, for the run's one verdict. */
  given: Reason[];
  /** The cases behind each drop or shortfall, those that block first. */
  worst: { case_id: string; category: string; dimension: string }[];
}

function* standings(
  { judge, rights, settings, dimensions }: JudgeEvidence,
  all: DimensionSummary[],
): Iterable<Reason> {
  const command = `flipgate judge calibrate ${judge}`;
  const names = new Set(dimensions.map(({ name }) => name));
  const having = (standing: string): string[] =>
    all.filter((one) => one.standing === standing).map(({ name }) => name);
  const dropped = [...rights.keys()].filter((name) => !names.has(name) && rights.get(name) === "lapsed");
  const lapsed = new Set([...having("lapsed"), ...dropped]);
  if (lapsed.size > 0) {
    const message = `The judge ${judge} used to gate on ${[...lapsed].join(", ")}, and has lost that right until it is calibrated again.`;
    yield { code: "judge_lapsed", effect: "inconclusive", message, command };
  }
  const uncalibrated = new Set(
    having("advisory").filter((name) => (rights.get(name) ?? "advisory") === "advisory"),
  );
  if (uncalibrated.size > 0) {
    const message = `The judge ${judge} is advisory on ${[...uncalibrated].join(", ")}: it cannot block until it is calibrated against people.`;
    yield { code: "judge_advisory", effect: "notice", message, command };
  }
  const limited = [settings, ...Object.values(settings.categories ?? {})].flatMap((gate) =>
    Object.keys(gate.dimensions ?? {}),
  );
  const unknown = new Set(limited.filter((name) => !names.has(name) && !rights.has(name)));
  if (unknown.size > 0) {
    const message = `The gate has settings for ${[...unknown].join(", ")}, which the judge ${judge} does not score.`;
    yield { code: "dimension_unknown", effect: "notice", message };
  }
}

/** Categories in which no case has a property check. */
function* soleGates(evidence: JudgeEvidence, all: DimensionSummary[]): Iterable<Reason> {
  const checked = new Set(
    evidence.cases.filter(({ entry }) => !entry.draft).map(({ entry }) => entry.category),
  );
  const gating = all.filter(({ standing }) => standing === "gating");
  for (const category of new Set(evidence.cases.map(({ entry }) => entry.category))) {
    if (checked.has(category)) continue;
    const gates = gating.filter((one) => one.category === category);
    const where = `No case in ${category} has a property check`;
    if (gates.length === 0) {
      // Without a judge these cases would not run at all, so an advisory one must not hold up the others.
      const effect = checked.size === 0 ? "inconclusive" : "notice";
      const message = `${where}, and the judge may not gate there, so nothing guards it.`;
      yield {
        code: "nothing_gates",
        effect,
        category,
        message,
        command: `flipgate judge calibrate ${evidence.judge}`,
      };
      continue;
    }
    yield {
      code: "judge_only",
      effect: "notice",
      category,
      message: `${where}, so the judge is its only gate.`,
    };
    if (evidence.hasBaseline && gates.every(({ compared, min }) => compared === 0 && min === null)) {
      const message = `No case in ${category} has a score in both this run and the baseline.`;
      yield {
        code: "nothing_compared",
        effect: "inconclusive",
        category,
        message,
        command: commands.approve(evidence.run),
      };
    }
  }
}

/** A gate for each dimension in each category, never a composite. Only a calibrated dimension weighs in the verdict. */
export function decideDimensions(evidence: JudgeEvidence): JudgeDecision {
  const found: Reason[] = [];
  const worst: [gating: JudgeDecision["worst"], advisory: JudgeDecision["worst"]] = [[], []];
  const dimensions = assessGates(evidence).map((gate): DimensionSummary => {
    const { category } = gate;
    const gates = gate.standing === "gating";
    const figures = summariseGate(gate, evidence.trials);
    const reasons = [...reasonsOf(gate, figures, evidence)];
    for (const { command, ...reason } of reasons) {
      if (gates) found.push({ ...reason, category, command });
      else found.push({ ...reason, category, effect: "notice", message: `Advisory: ${reason.message}` });
    }
    const lowest = reasons.find(({ code }) => code !== "judge_errors")?.cases?.slice(0, WORST_A_GATE) ?? [];
    worst[gates ? 0 : 1].push(...lowest.map((case_id) => ({ case_id, category, dimension: figures.name })));
    const verdict = verdictOf(reasons);
    const hasEvidence = gate.drop !== undefined || gate.minimum !== undefined;
    return { ...figures, verdict: verdict === "pass" && !hasEvidence ? "inconclusive" : verdict };
  });
  // The table of dimensions holds every figure, so an outage need not repeat itself for each of them.
  let notices = 0;
  const given = [
    ...standings(evidence, dimensions),
    ...soleGates(evidence, dimensions),
    ...edits(evidence, dimensions),
    ...found,
  ].filter(({ effect }) => effect !== "notice" || ++notices <= MOST_NOTICES);
  return { dimensions, given, worst: worst.flat() };
}
