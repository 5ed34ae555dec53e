import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runCli, sharedServer, startFlipgate, tempFolder } from "../support/index.ts";

async function serve(options) {
  const server = await startFlipgate(options);
  onTestFinished(server.stop);
  return server;
}

test("keeps its state and its private credentials across a kill -9, which frees the port", async () => {
  const first = await serve();
  await expect.poll(first.logs).toContain("team create my-team");
  for (const file of ["admin-token", "encryption-key"]) {
    expect(statSync(join(first.data, file)).mode & 0o777).toBe(0o600);
    expect(first.logs()).not.toContain(readFileSync(join(first.data, file), "utf8").trim());
  }
  const created = await runCli(["team", "create", "shop", "--data", first.data], {
    env: { FLIPGATE_URL: first.url },
  });
  const env = { FLIPGATE_URL: first.url, FLIPGATE_KEY: created.stdout.trim() };
  await runCli(["secret", "set", "model", "--origin", "https://models.example"], { env, stdin: "value\n" });

  expect((await fetch(`${first.url}/v1/team`)).status).toBe(401);

  const rival = await runCli(["serve", "--port", "0", "--data", first.data]);
  expect(rival).toMatchObject({ code: 2, stderr: expect.stringContaining("already serving") });

  await first.kill9();
  expect(first.logs()).not.toContain("request_id");
  const second = await serve({ data: first.data, port: new URL(first.url).port });
  expect(second.adminToken).toBe(first.adminToken);
  expect((await runCli(["secret", "list"], { env })).stdout).toContain("https://models.example");
  expect(second.logs()).not.toContain("team create");
});

test("credentials from the environment are used, and never written down", async () => {
  const secrets = { FLIPGATE_ADMIN_TOKEN: "operator-token", FLIPGATE_ENCRYPTION_KEY: btoa("k".repeat(32)) };
  const { url, data } = await serve({ env: secrets });
  expect((await runCli(["team", "create", "shop"], { env: { FLIPGATE_URL: url, ...secrets } })).code).toBe(0);
  expect(readdirSync(data).filter((name) => /token|key/.test(name))).toEqual([]);
});

test("names a busy port and a malformed encryption key", async () => {
  const { port } = new URL(sharedServer().url);
  const [busy, malformed] = await Promise.all([
    runCli(["serve", "--port", port, "--data", tempFolder()]),
    runCli(["serve", "--port", "0", "--data", tempFolder()], { env: { FLIPGATE_ENCRYPTION_KEY: "short" } }),
  ]);
  expect(busy).toMatchObject({ code: 2, stderr: expect.stringContaining(`Port ${port} is in use`) });
  expect(malformed).toMatchObject({ code: 2, stderr: expect.stringContaining("32 bytes in base64") });
});
