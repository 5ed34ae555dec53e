import { type Output, own } from "@flipgate/schema";

/** The part of an output that a check read. With neither field, it is the main answer. */
export interface Part {
  /** An index into the case's `turns`. */
  turn?: number;
  stage?: string;
}

export function partOf(checkName: string): Part {
  const [, turn, stage] = /^(?:turns\.(\d+)\.)?(?:stages\.(.+)\.)?/s.exec(checkName) ?? [];
  return { turn: turn === undefined ? undefined : Number(turn), stage };
}

export function samePart(a: Part, b: Part): boolean {
  return a.turn === b.turn && a.stage === b.stage;
}

export function partText(output: Output | null | undefined, { turn, stage }: Part): string | undefined {
  const reply = turn === undefined ? output : output?.turns?.[turn];
  return (stage === undefined ? reply : own(reply?.stages, stage))?.text;
}

export function partName({ turn, stage }: Part): string {
  return [turn !== undefined && `turns.${turn}`, stage !== undefined && `stage ${stage}`]
    .filter(Boolean)
    .join(", ");
}
