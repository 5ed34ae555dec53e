import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { basename } from "node:path";

/** A shell waits on a pipe from this process, which closes however this process ends, and then kills `child`. */
function watch(child: ChildProcess): void {
  const watchdog = spawn("/bin/sh", ["-c", 'read _; kill -9 "$0"', String(child.pid)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  child.once("exit", () => watchdog.kill("SIGKILL"));
}

let subscribed = false;

/** workerd would outlive a parent that got kill -9, and keep its port and data. Windows ends it unasked. */
export function tieWorkerdToThisProcess(): void {
  if (subscribed || process.platform === "win32") return;
  subscribed = true;
  // Miniflare does not expose its child, and starts another after a crash.
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (basename(child.spawnfile).includes("workerd")) watch(child);
    });
  });
}
