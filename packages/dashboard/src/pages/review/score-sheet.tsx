import type { Dimension, ReviewQueue } from "@flipgate/schema";
import { type ReactNode, useRef, useState } from "react";
import { Card, Select } from "../../ui/index.ts";
import { useKeys } from "./keys.ts";
import { Anchors, Instructions } from "./rubric.tsx";

export type Scores = ReadonlyMap<string, number>;

const MOST_BUTTONS = 11;

function levelsOf({ scale: [lowest, highest] }: Dimension): number[] {
  return Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);
}

interface ScaleProps {
  dimension: Dimension;
  value?: number;
  onScore: (score: number) => void;
}

function Scale({ dimension, value, onScore }: ScaleProps): ReactNode {
  const levels = levelsOf(dimension);
  const [picked, setPicked] = useState(String(value ?? ""));
  if (levels.length <= MOST_BUTTONS) {
    return levels.map((level) => (
      <button
        key={level}
        type="button"
        className="choice"
        aria-pressed={level === value}
        onClick={() => onScore(level)}
      >
        <kbd>{level}</kbd>
        {dimension.anchors[level]}
      </button>
    ));
  }
  // Typing "75" passes through 7, so a long scale waits to be confirmed.
  return (
    <>
      <Anchors anchors={dimension.anchors} />
      <Select
        label="Score"
        options={["", ...levels.map(String)]}
        value={picked}
        onChange={(event) => setPicked(event.target.value)}
      />
      <button type="button" className="button" disabled={!picked} onClick={() => onScore(Number(picked))}>
        Give this score
      </button>
    </>
  );
}

interface ScoreSheetProps {
  queue: ReviewQueue;
  given: Scores;
  onComplete: (scores: Scores) => void;
}

/** The rubric as a form. A digit scores the marked dimension, and the last score completes the answer. */
export function ScoreSheet({
  queue: { dimensions, instructions },
  given,
  onComplete,
}: ScoreSheetProps): ReactNode {
  const [scores, setScores] = useState(given);
  const [active, setActive] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const revising = dimensions.every(({ name }) => given.has(name));

  function mark(index: number): void {
    const within = Math.max(0, Math.min(dimensions.length - 1, index));
    setActive(within);
    list.current?.children[within]?.scrollIntoView({ block: "nearest" });
  }
  function score(index: number, value: number): void {
    const updated = new Map(scores).set((dimensions[index] as Dimension).name, value);
    const missing = dimensions.findIndex(({ name }) => !updated.has(name));
    setScores(updated);
    if (missing < 0) onComplete(updated);
    else mark(missing);
  }
  const levels = levelsOf(dimensions[active] as Dimension);
  // Typing "10" or "-1" would give a 1, so digits score only a scale that fits them.
  const digits = levels.every((level) => level >= 0 && level <= 9) ? levels : [];
  useKeys({
    ...Object.fromEntries(digits.map((level) => [level, () => score(active, level)])),
    j: () => mark(active + 1),
    k: () => mark(active - 1),
  });

  return (
    <Card title="Your scores" description={revising && "A change is saved at once"} flush>
      <p className="muted small shortcuts">
        {digits.length > 0 ? "A digit scores the marked dimension." : "Tab and Enter choose a score."}
        <br />
        <kbd>j</kbd> <kbd>k</kbd> mark another · <kbd>←</kbd> <kbd>→</kbd> go back or skip
      </p>
      <div className="entries" ref={list}>
        {dimensions.map((dimension, index) => (
          <fieldset
            key={dimension.name}
            className="dimension stack tight"
            aria-label={dimension.name}
            data-active={index === active}
          >
            <h3>{dimension.name}</h3>
            <p className="muted">{dimension.description}</p>
            <Scale
              dimension={dimension}
              value={scores.get(dimension.name)}
              onScore={(value) => score(index, value)}
            />
          </fieldset>
        ))}
        <Instructions text={instructions} />
      </div>
    </Card>
  );
}
