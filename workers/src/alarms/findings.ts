import type { Episode, Restart } from "@flipgate/analysis";
import type { Alarm } from "@flipgate/schema";
import { topicOf } from "@flipgate/store";
import { dayOf } from "@flipgate/traces";

export type Topic = Pick<Alarm, "category" | "signal" | "subject">;
export type PastAlarm = Omit<Alarm, "examples">;

/** An episode, with what it is about and how to say it. */
export interface Finding
  extends Topic,
    Omit<Episode, "expected" | "observed">,
    Pick<Alarm, "expected" | "observed"> {
  message: string;
  /** The checks or the judge that measured it. */
  basis?: string;
}

export function topic(signal: string, category: string | null = null, subject = ""): Topic {
  return { category, signal, subject };
}

/** What people have said of earlier alarms, which the search for new ones must heed. */
export class Resolutions {
  readonly #byTopic: Map<string, PastAlarm[]>;

  constructor(alarms: readonly PastAlarm[]) {
    this.#byTopic = Map.groupBy(alarms, topicOf);
  }

  #of(about: Topic): NonNullable<Alarm["resolution"]>[] {
    return (this.#byTopic.get(topicOf(about)) ?? []).flatMap(({ resolution }) => resolution ?? []);
  }

  restarts(about: Topic): Restart[] {
    return this.#of(about).map(({ after, new_normal }) => ({ after, newNormal: new_normal }));
  }

  /** The latest day that a resolution covers, of those before `day`. */
  coveredUntil(about: Topic, day = "~"): string {
    return this.#of(about).reduce((last, { after }) => (after < day && after > last ? after : last), "");
  }

  /** The day of a fix is part bad and part good, so it is evidence of neither. */
  withoutFixDays<T extends { day: string }>(about: Topic, nights: readonly T[]): T[] {
    const days = new Set(this.#of(about).map(({ at }) => dayOf(at)));
    return nights.filter(({ day }) => !days.has(day));
  }
}
