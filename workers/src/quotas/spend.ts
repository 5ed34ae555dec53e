import { readMonthSpending, type Team } from "@flipgate/store";
import { usedUp } from "./refusal.ts";

export async function requireSpendLeft(team: Team): Promise<void> {
  const limit = team.quotas?.spend_usd_per_month;
  if (limit === undefined) return;
  const { usd, unpriced } = await readMonthSpending(team);
  if (usd < limit) return;
  const spent = `${unpriced > 0 ? "At least " : ""}$${usd} is spent, so nothing more may call a model`;
  throw usedUp("spend_usd_per_month", limit, spent);
}
