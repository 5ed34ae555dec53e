import type { Command } from "commander";

export interface CommandEntry {
  name: string;
  summary: string;
  /** Only the chosen command is loaded. Its `define` adds the arguments, options and action. */
  load: () => Promise<{ define: (command: Command) => void }>;
  /** It works on Node 20. Any other command moves to the packaged Node when the system's is too old. */
  anyNode?: true;
}

export const COMMANDS: CommandEntry[] = [
  { name: "serve", summary: "Run Flipgate on this machine", load: () => import("./serve.ts") },
];
