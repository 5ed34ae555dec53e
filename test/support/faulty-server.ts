import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./cli.ts";
import { tempFolder } from "./folder.ts";
import { type Flipgate, startFlipgate } from "./server.ts";

export interface Faults {
  seed: number;
  /** The chance that a message is lost or doubled, that a call to D1 or R2 fails, and that an object restarts. */
  lost?: number;
  doubled?: number;
  storage?: number;
  restart?: number;
  /** A case whose messages can never be handed over. */
  poison?: string;
}

/** `flipgate serve` from a copy of the build whose Worker is wrapped in faulty-worker.js. */
export function startFaultyFlipgate(faults: Faults, flags?: string[]): Promise<Flipgate> {
  const folder = tempFolder({ "package.json": readFileSync(join(ROOT, "package.json"), "utf8") });
  const dist = join(folder, "dist");
  cpSync(join(ROOT, "dist"), dist, { recursive: true, filter: (path) => !path.endsWith(".map") });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  buildSync({
    stdin: {
      contents: readFileSync(join(import.meta.dirname, "faulty-worker.js"), "utf8"),
      resolveDir: join(ROOT, "dist/worker"),
    },
    outfile: join(dist, "worker/index.js"),
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["cloudflare:*"],
    logLevel: "error",
  });
  const options = JSON.parse(readFileSync(join(dist, "miniflare.json"), "utf8"));
  options.bindings.FAULTS = faults;
  options.queueConsumers["flipgate-jobs"].maxRetries = 1;
  writeFileSync(join(dist, "miniflare.json"), JSON.stringify(options));
  return startFlipgate({ dist, flags });
}
