import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { dateTime } from "../lib/format.ts";
import { Button } from "./button.tsx";

/** What a user or a model wrote, as plain text with its own line breaks and direction. */
export function Text({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="text" dir="auto">
      {children}
    </div>
  );
}

export function Json({ value }: { value: unknown }): ReactNode {
  return <pre className="json">{JSON.stringify(value, null, 2)}</pre>;
}

/** One of Flipgate's own messages, whose backticks mark code. */
export function Prose({ text }: { text: string }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: a part has no identity but its place
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

export function Command({ text }: { text: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  return (
    <div className="command">
      <code>{text}</code>
      {/* Pages served over plain HTTP have no clipboard. */}
      {navigator.clipboard && (
        <Button
          variant="ghost"
          icon={copied ? Check : Copy}
          aria-label={copied ? "Copied" : "Copy"}
          onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(true))}
          onBlur={() => setCopied(false)}
        />
      )}
    </div>
  );
}

export function When({ time }: { time: string }): ReactNode {
  return (
    <time dateTime={time} title={time}>
      {dateTime(time)}
    </time>
  );
}
