import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@flipgate/schema";
import split from "split2";

const TAIL_LENGTH = 4_000;
const GRACE_MS = 2_000;
const WITHHELD = /^FLIPGATE_(KEY|ADMIN_TOKEN|ENCRYPTION_KEY.*)$/;

export interface Child {
  write(line: string): void;
  /** The end of what it wrote to stderr, and of the lines that `onLine` had no use for. */
  tail(): string;
  kill(): void;
  /** Ends its input, and kills it unless it soon ends by itself. */
  close(): Promise<void>;
}

export interface ChildEvents {
  /** Says whether the line was of use. */
  onLine(line: string): boolean;
  /** Not called after `kill` or `close`. */
  onEnd(how: string): void;
}

/** Runs a shell command that speaks in lines, and leaves nothing of it behind. */
export function startChild(command: string, cwd: string, events: ChildEvents): Child {
  const inherited = Object.entries(process.env).filter(([name]) => !WITHHELD.test(name));
  const ownGroup = process.platform !== "win32";
  const child = spawn(command, {
    cwd,
    shell: true,
    detached: ownGroup,
    // Python holds its output back when it writes to a pipe.
    env: { PYTHONUNBUFFERED: "1", ...Object.fromEntries(inherited) },
  });
  const closed = new Promise((resolve) => child.once("close", resolve));
  let tail = "";
  let listening = true;
  let killed = false;

  function remember(text: string): void {
    tail = (tail + text).slice(-TAIL_LENGTH);
  }

  function kill(): void {
    listening = false;
    if (killed || !child.pid) return;
    killed = true;
    process.off("exit", kill);
    try {
      process.kill(ownGroup ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
    for (const stream of child.stdio) stream?.destroy();
  }

  function end(how: string): void {
    if (listening) events.onEnd(how);
    kill();
  }

  process.once("exit", kill);
  // A broken pipe means that it has ended, which `exit` reports with the cause.
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", remember);
  // readline would also split at U+2028, which JSON may hold unescaped.
  child.stdout
    .pipe(split({ maxLength: LIMITS.uploadBytes }))
    .on("error", () => end(`wrote a line of over ${LIMITS.uploadBytes} characters`))
    .on("data", (line: string) => {
      if (listening && !events.onLine(line)) remember(`${line}\n`);
    });
  child.once("error", (error) => end(`could not start (${error.message})`));
  child.once("exit", async (code, signal) => {
    // Its last words are still in the pipes, which a process that it started may hold open.
    await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
    end(signal ? `was killed by ${signal}` : `exited with code ${code}`);
  });

  return {
    write: (line) => void child.stdin.write(`${line}\n`),
    tail: () => tail.trim(),
    kill,
    async close() {
      listening = false;
      child.stdin.end();
      await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
      kill();
    },
  };
}
