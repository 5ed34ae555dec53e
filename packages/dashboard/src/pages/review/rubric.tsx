import type { Dimension } from "@flipgate/schema";
import type { ReactNode } from "react";
import { Text } from "../../ui/index.ts";

export function Anchors({ anchors }: Pick<Dimension, "anchors">): ReactNode {
  return (
    <dl className="anchors small">
      {Object.entries(anchors)
        .sort(([a], [b]) => Number(a) - Number(b))
        .map(([score, meaning]) => (
          <div key={score}>
            <dt>{score}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Instructions({ text }: { text?: string }): ReactNode {
  return (
    text && (
      <details>
        <summary className="muted">Instructions</summary>
        <Text>{text}</Text>
      </details>
    )
  );
}

export function RubricView({
  rubric,
}: {
  rubric: { instructions?: string; dimensions: Dimension[] };
}): ReactNode {
  return (
    <div className="entries">
      {rubric.dimensions.map(({ name, description, scale, anchors }) => (
        <div key={name} className="stack tight">
          <h3>
            {name} <span className="muted small">{scale.join(" to ")}</span>
          </h3>
          <p className="muted">{description}</p>
          <Anchors anchors={anchors} />
        </div>
      ))}
      <Instructions text={rubric.instructions} />
    </div>
  );
}
