import type { Part } from "@flipgate/reports/parts";
import {
  type Case,
  type Input,
  messageText,
  type ToolCall,
  type TrialResult,
  type TurnOutput,
} from "@flipgate/schema";
import { Fragment, type ReactNode } from "react";
import { useView } from "../../lib/location.ts";
import { Card, Checkbox, Json, Text } from "../../ui/index.ts";
import { Answers, type Pair, Sides } from "./answers.tsx";

function Question({ input }: { input: Input }): ReactNode {
  const messages = typeof input === "string" ? [{ role: "Input", content: input }] : input;
  return (
    <div className="question stack">
      {messages.map((message, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a message has no identity but its place
        <div key={index}>
          <h3>{message.role}</h3>
          <Text>{messageText(message) || <span className="muted">Empty.</span>}</Text>
        </div>
      ))}
    </div>
  );
}

function ToolCalls({ calls = [] }: { calls?: ToolCall[] }): ReactNode {
  if (calls.length === 0) return <p className="muted">No calls.</p>;
  return (
    <ol className="tool-calls">
      {calls.map((call, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the same call may be made twice
        <li key={index}>
          <code className="strong">{call.name}</code>
          {typeof call.arguments === "string" ? (
            <pre className="json">{call.arguments}</pre>
          ) : (
            call.arguments !== undefined && <Json value={call.arguments} />
          )}
        </li>
      ))}
    </ol>
  );
}

function Turn({ input, turn, diff, ...pair }: Pair & Part & { input: Input; diff: boolean }): ReactNode {
  const replyOf = (trial?: TrialResult): TurnOutput | null | undefined =>
    turn === undefined ? trial?.output : trial?.output?.turns?.[turn];
  const [now, before] = [replyOf(pair.now), replyOf(pair.before)];
  const stages = new Set([now, before].flatMap((reply) => Object.keys(reply?.stages ?? {})));
  return (
    <>
      <Question input={input} />
      <Answers {...pair} part={{ turn }} diff={diff} />
      {[...stages].map((stage) => (
        <Fragment key={stage}>
          <h3 className="part-title">Stage: {stage}</h3>
          <Answers {...pair} part={{ turn, stage }} diff={diff} />
        </Fragment>
      ))}
      {[now, before].some((reply) => reply?.tool_calls?.length) && (
        <>
          <h3 className="part-title">Tool calls</h3>
          <Sides
            before={pair.before && <ToolCalls calls={before?.tool_calls} />}
            now={<ToolCalls calls={now?.tool_calls} />}
          />
        </>
      )}
    </>
  );
}

export function Conversation({ item, ...pair }: Pair & { item: Case }): ReactNode {
  const [{ plain }, setView] = useView();
  return (
    <Card
      title="Answer"
      actions={
        pair.before && (
          <Checkbox
            label="Word diff"
            checked={!plain}
            onChange={({ target }) => setView({ plain: target.checked ? undefined : "1" })}
          />
        )
      }
      flush
    >
      <div className="conversation">
        <Turn {...pair} input={item.input} diff={!plain} />
        {item.turns?.map(({ input }, turn) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a turn is its place
          <Turn key={turn} {...pair} input={input} turn={turn} diff={!plain} />
        ))}
      </div>
    </Card>
  );
}
