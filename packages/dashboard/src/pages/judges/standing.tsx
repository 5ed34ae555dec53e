import type { Standing } from "@flipgate/schema";
import type { ReactNode } from "react";
import { sentence } from "../../lib/format.ts";
import { Badge } from "../../ui/index.ts";

const TONES = { gating: "good", advisory: "neutral", lapsed: "warn" } as const;

export function StandingBadge({ standing }: { standing: Standing }): ReactNode {
  return <Badge tone={TONES[standing]}>{sentence(standing)}</Badge>;
}
