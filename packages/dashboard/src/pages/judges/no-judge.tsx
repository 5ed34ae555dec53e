import { Scale } from "lucide-react";
import type { ReactNode } from "react";
import { Empty } from "../../ui/index.ts";

export function NoJudge(): ReactNode {
  return (
    <Empty icon={Scale} title="No judge yet" command="flipgate apply">
      A judge is a model with a rubric, and gates only once it agrees with people. Define one under{" "}
      <code>judges</code> in <code>flipgate.yaml</code>, then apply it.
    </Empty>
  );
}
