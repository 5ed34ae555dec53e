import type { Reason } from "@flipgate/schema";
import { percent } from "@flipgate/schema/wording";
import { sumBy } from "../../statistics/descriptive.ts";
import type { Assessment, Category } from "../assess.ts";
import { exceeds } from "../counts.ts";
import { beyondNoise, halfway, meanOf, overLimit } from "../noise.ts";
import { loss } from "../subject.ts";
import { dollars, points } from "../wording.ts";
import { figures, unknown } from "./figures.ts";

const TRADE_OFF_RATIO = 1.5;

export function* cost(category: Category, run: Assessment): Iterable<Reason> {
  const { name, limits, compared } = category;
  if (compared.length === 0) return;
  const limit = limits.max_cost_rise;
  const cases = figures(category, "cost_usd");
  if (!cases) {
    if (limit !== undefined) yield unknown("cost", name, "Set the target's prices or send cost_usd");
    return;
  }
  const [was, is] = [meanOf(cases, "before"), meanOf(cases, "now")];
  const change = `from ${dollars(was)} to ${dollars(is)}`;
  if (limit !== undefined && exceeds(is / was - 1, limit, 1)) {
    const message = `Cost per call in ${name} rose ${change}; the limit is ${percent(limit)} more.`;
    yield overLimit("cost_rise", message, beyondNoise(halfway(cases, limit), run.alpha));
  }
  const gain = -sumBy(compared, loss) / compared.length;
  if (exceeds(gain, 0, 1) && is / was >= TRADE_OFF_RATIO) {
    const message = `A trade-off: ${name} gained ${points(gain)}, while cost per call rose ${change}.`;
    yield { code: "trade_off", effect: "notice", message };
  }
}
