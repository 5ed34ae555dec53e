import {
  type Case,
  curationOperations,
  FlipgateError,
  LIMITS,
  type Target,
  validate,
} from "@flipgate/schema";
import type { Connection } from "@flipgate/targets";
import { decodeJson, readBytes } from "../api/body.ts";
import type { Scope } from "../scope.ts";
import { openConnection, requireTarget } from "../targets/connections.ts";

interface Outcome {
  cases: Case[];
  errors: { case_id: string; error: string }[];
}

/** Changes each case with a call to the target. The endpoint's dispatcher paces the calls, and one failure costs one case. */
export async function forEachCase<Type extends Target["type"]>(
  { env, team, project }: Scope,
  raw: Request,
  type: Type,
  change: (item: Case, connection: Connection, target: Target & { type: Type }) => Promise<Case>,
): Promise<Outcome> {
  const request = decodeJson(await readBytes(raw, LIMITS.uploadBytes), "The body") as {
    target: string;
    cases: Case[];
  };
  // The cases go back to their owner, so they are kept as sent: zod's copy would lack keys named __proto__.
  validate(curationOperations.draftExpectations.body, request, "The body");
  const target = await requireTarget(team, project.name, request.target);
  if (target.type !== type)
    throw new FlipgateError("invalid_request", `target: "${request.target}" must be of type ${type}.`);
  const connection = await openConnection(env, team, target);
  const results = await Promise.all(
    request.cases.map((item) =>
      change(item, connection, target as Target & { type: Type }).catch((error: unknown) => {
        if (!(error instanceof FlipgateError)) throw error;
        return { case_id: item.id, error: error.message };
      }),
    ),
  );
  return {
    cases: results.filter((result) => "id" in result),
    errors: results.filter((result) => "error" in result),
  };
}
