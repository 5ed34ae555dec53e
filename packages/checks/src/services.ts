/** What checks may ask of the world. A rejected call makes that check an `error`, never a pass or a fail. */
export interface CheckServices {
  /** One vector for each text, from the project's `embeddings` target. */
  embed?(texts: string[]): Promise<number[][]>;
  /** One vector for each token of each text, from the project's `token_embeddings` target. */
  embedTokens?(texts: string[]): Promise<number[][][]>;
  /** Posts JSON to the project's http target of that name, and gives its JSON answer. */
  post?(target: string, body: unknown): Promise<unknown>;
  /** The system prompt that the target was given, where Flipgate knows it. */
  systemPrompt?: string;
  /** The answer is a stored trace's, so a mark such as `<email>` stands for what redaction took out. */
  redacted?: boolean;
}

/** The services that a case's checks will call, so that a run can be refused before it spends anything. */
export interface Needs {
  embeddings: boolean;
  tokenEmbeddings: boolean;
  scorers: string[];
}
