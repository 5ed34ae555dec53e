import type { Fields } from "@flipgate/datasets";
import { FlipgateError, LIMITS } from "@flipgate/schema";
import { PbfReader, PbfWriter } from "pbf";

const [VARINT, FIXED64, BYTES] = [0, 1, 2];
const DEEPEST = 100;

const SCALARS = {
  string: [BYTES, (reader) => reader.readString()],
  hex: [BYTES, (reader) => Buffer.from(reader.readBytes()).toString("hex")],
  bool: [VARINT, (reader) => reader.readBoolean()],
  int: [VARINT, (reader) => reader.readVarint(true)],
  double: [FIXED64, (reader) => reader.readDouble()],
  fixed64: [FIXED64, (reader) => reader.readFixed64()],
} satisfies Record<string, [wireType: number, read: (reader: PbfReader) => unknown]>;

type MessageName =
  | "Request"
  | "ResourceSpans"
  | "Resource"
  | "ScopeSpans"
  | "Span"
  | "Event"
  | "Pair"
  | "Value"
  | "List"
  | "Pairs";
type Field = [name: string, type: MessageName | keyof typeof SCALARS, repeated?: true];

/** The fields of OTLP's ExportTraceServiceRequest that are read, by number, under the names of its JSON form. */
const MESSAGES: Record<MessageName, Record<number, Field>> = {
  Request: { 1: ["resourceSpans", "ResourceSpans", true] },
  ResourceSpans: { 1: ["resource", "Resource"], 2: ["scopeSpans", "ScopeSpans", true] },
  Resource: { 1: ["attributes", "Pair", true] },
  ScopeSpans: { 2: ["spans", "Span", true] },
  Span: {
    1: ["traceId", "hex"],
    2: ["spanId", "hex"],
    4: ["parentSpanId", "hex"],
    7: ["startTimeUnixNano", "fixed64"],
    8: ["endTimeUnixNano", "fixed64"],
    9: ["attributes", "Pair", true],
    11: ["events", "Event", true],
  },
  Event: { 2: ["name", "string"], 3: ["attributes", "Pair", true] },
  Pair: { 1: ["key", "string"], 2: ["value", "Value"] },
  Value: {
    1: ["stringValue", "string"],
    2: ["boolValue", "bool"],
    3: ["intValue", "int"],
    4: ["doubleValue", "double"],
    5: ["arrayValue", "List"],
    6: ["kvlistValue", "Pairs"],
  },
  List: { 1: ["values", "Value", true] },
  Pairs: { 1: ["values", "Pair", true] },
};

/** Decodes a request into the shape of OTLP's JSON. Libraries that compile a schema need eval. */
export function decodeRequest(bytes: Uint8Array): Fields {
  const reader = new PbfReader(bytes);
  let values = 0;
  function readMessage(name: MessageName, end: number, depth: number): Fields {
    if (++values > LIMITS.values)
      throw new FlipgateError("too_large", "The request holds too many values. Send smaller batches.");
    if (end > bytes.length || depth > DEEPEST) throw new RangeError();
    const message: Fields = {};
    for (let number = reader.nextField(end); number; number = reader.nextField(end)) {
      const [key, type, repeated] = MESSAGES[name][number] ?? [];
      if (!key || !type) continue;
      const [wireType, read] = SCALARS[type as keyof typeof SCALARS] ?? [BYTES];
      if (reader.type !== wireType) throw new RangeError();
      const value = read
        ? read(reader)
        : readMessage(type as MessageName, reader.readVarint() + reader.pos, depth + 1);
      if (repeated) message[key] ??= [];
      if (repeated) (message[key] as unknown[]).push(value);
      else message[key] = value;
    }
    if (reader.pos !== end) throw new RangeError();
    return message;
  }
  try {
    return readMessage("Request", bytes.length, 0);
  } catch (error) {
    if (error instanceof FlipgateError) throw error;
    throw new FlipgateError(
      "invalid_request",
      "The body is not an OTLP ExportTraceServiceRequest in protobuf.",
    );
  }
}

export interface OtlpResponse {
  partialSuccess?: { rejectedSpans: number; errorMessage: string };
}

export function encodeResponse({ partialSuccess }: OtlpResponse): Uint8Array {
  const writer = new PbfWriter();
  if (partialSuccess) {
    writer.writeMessage(
      1,
      ({ rejectedSpans, errorMessage }) => {
        writer.writeVarintField(1, rejectedSpans);
        writer.writeStringField(2, errorMessage);
      },
      partialSuccess,
    );
  }
  return writer.finish();
}
