import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import tls from "node:tls";
import { convertV4MiniflareOptions, Miniflare, type MiniflareOptions } from "miniflare";
import { packaged } from "../paths.ts";
import { warn } from "../terminal.ts";
import { assertPortFree, lockFolder } from "./claim.ts";
import { adminToken, encryptionKeys } from "./credentials.ts";
import { fireCrons } from "./cron.ts";
import { migrate } from "./migrate.ts";
import { accessSettings } from "./operator-settings.ts";
import { tieWorkerdToThisProcess } from "./watchdog.ts";

const HOST = "127.0.0.1";

export interface ServerOptions {
  /** 0 takes a free port. */
  port: number;
  data: string;
  /** Gets each line that the Worker logs; they go to stderr by default. */
  log?: (line: string) => void;
  /** Also log requests and the ends of runs, and not only Flipgate's own faults. */
  verbose?: boolean;
}

export interface Server {
  url: string;
  adminToken: string;
  data: string;
  firstStart: boolean;
  stop(): Promise<void>;
}

async function miniflareOptions(
  { port, data, log = warn, verbose }: ServerOptions,
  secrets: Record<string, string>,
): Promise<MiniflareOptions> {
  const worker = JSON.parse(await readFile(packaged("miniflare.json"), "utf8"));
  // Node's own list has the authorities of NODE_EXTRA_CA_CERTS, as behind a company's proxy.
  const trustedCertificates = tls.getCACertificates(process.platform === "win32" ? "default" : "extra");
  const network = {
    allow: ["public", "private"],
    tlsOptions: { trustBrowserCas: true, trustedCertificates },
  };
  const options = convertV4MiniflareOptions({
    host: HOST,
    port: 0,
    cf: false,
    logRequests: false,
    unsafeTriggerHandlers: true,
    unsafeLocalExplorer: false,
    unsafeObservability: false,
    telemetry: { enabled: false },
    resourcePersistencePath: join(data, "state"),
    handleStructuredLogs: ({ level, message }) => {
      if (verbose || level !== "info") log(message);
    },
    workers: [
      {
        ...worker,
        name: "flipgate",
        rootPath: packaged(),
        modulesRoot: packaged("worker"),
        modules: [{ type: "ESModule", path: packaged("worker", "index.js") }],
        assets: { ...worker.assets, directory: packaged("dashboard") },
        bindings: {
          ...worker.bindings,
          ...secrets,
          ...accessSettings(),
          FLIPGATE_PRIVATE_ADDRESSES: "allow",
        },
        serviceBindings: { ...worker.serviceBindings, OUTBOUND: { network } },
        // Users reach the Worker itself. Miniflare's own port adds control routes and recompresses each answer.
        unsafeDirectSockets: [{ host: HOST, port }],
      },
    ],
  });
  return { ...options, enableDevRegistry: false };
}

/** Runs the deployable Worker on Miniflare, and resolves once it can serve requests. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const data = resolve(options.data);
  const created = await mkdir(data, { recursive: true, mode: 0o700 });
  // The default folder is inside the user's repository, and holds the operator's token.
  if (created) await writeFile(join(data, ".gitignore"), "*\n");
  const unlock = lockFolder(data);
  let miniflare: Miniflare | undefined;
  let stopCrons: (() => void) | undefined;
  async function stop(): Promise<void> {
    stopCrons?.();
    await miniflare?.dispose().finally(unlock);
  }
  try {
    await assertPortFree(HOST, options.port);
    const secrets = { FLIPGATE_ADMIN_TOKEN: adminToken(data), ...encryptionKeys(data) };
    tieWorkerdToThisProcess();
    miniflare = new Miniflare(await miniflareOptions({ ...options, data }, secrets));
    const firstStart = await migrate(await miniflare.getD1Database("DB"), packaged("migrations"));
    const { origin } = await miniflare.unsafeGetDirectURL();
    stopCrons = await fireCrons(miniflare, data, options.log ?? warn);
    return { url: origin, adminToken: secrets.FLIPGATE_ADMIN_TOKEN, data, firstStart, stop };
  } catch (error) {
    await (miniflare ? stop() : unlock());
    throw error;
  }
}
