import { createHmac } from "node:crypto";
import type { Alarm, AlarmEvent } from "@flipgate/schema";

export const SECRET_PREFIX = "whsec_";
/** Slack refuses a section of more than 3,000 characters. */
const SECTION_CHARACTERS = 3_000;
const EXAMPLES_IN_SLACK = 3;

export interface Notice {
  event: AlarmEvent;
  created_at: string;
  alarm: Alarm;
}

/** The headers of the Standard Webhooks specification. */
export function sign(secret: string, id: string, body: string, time: number): Record<string, string> {
  const timestamp = String(Math.floor(time / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
}

/** Traces are written by strangers, and `<!channel>` in one must not page anybody. */
function escapeSlack(text: string): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return escaped.slice(0, SECTION_CHARACTERS).replace(/&\w*$/, "").toWellFormed();
}

function toSlack({ event, alarm }: Notice): object {
  const headline = `Alarm ${event.slice("alarm.".length)} in ${alarm.project}: ${alarm.message}`;
  const examples = alarm.status === "open" ? alarm.examples.slice(0, EXAMPLES_IN_SLACK) : [];
  const sections = [
    headline,
    ...examples.map(
      ({ input = "", output = "", reason }) => `Asked: ${input}\nAnswered: ${output}\n${reason}`,
    ),
    `Likely since ${alarm.start_day}. flipgate alarms show ${alarm.id} --project ${alarm.project}`,
  ];
  return {
    text: escapeSlack(headline),
    blocks: sections.map((text) => ({
      type: "section",
      text: { type: "plain_text", text: escapeSlack(text), emoji: false },
    })),
  };
}

export function renderNotice(notice: Notice, format: "standard" | "slack"): string {
  const { event: type, created_at: timestamp, alarm: data } = notice;
  return JSON.stringify(format === "slack" ? toSlack(notice) : { type, timestamp, data });
}
