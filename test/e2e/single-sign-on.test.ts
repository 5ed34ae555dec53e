import { createHmac, generateKeyPairSync, sign } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { test as browse } from "../browser/browser.ts";
import {
  type Flipgate,
  type Model,
  newProject,
  newTeam,
  startFlipgate,
  startModel,
  type Team,
} from "../support/index.ts";

const AUDIENCE = "flipgate-audience";
const ANA = "ana@example.com";
const [ours, stranger] = [1, 2].map(() => generateKeyPairSync("rsa", { modulusLength: 2048 }));
const exp = Math.floor(Date.now() / 1000) + 3600;
let access: Model;
let server: Flipgate;
let isDown = false;

beforeAll(async () => {
  const keys = [{ ...ours.publicKey.export({ format: "jwk" }), kid: "one", alg: "RS256" }];
  access = await startModel(({ path }) =>
    path === "/cdn-cgi/access/certs" && !isDown ? { keys } : new Response("", { status: 500 }),
  );
  server = await startFlipgate({
    env: { FLIPGATE_ACCESS_TEAM_DOMAIN: access.url, FLIPGATE_ACCESS_AUDIENCE: AUDIENCE },
  });
});
afterAll(() => Promise.all([server.stop(), access.stop()]));

const signedBy = (pair) => (text) => sign("sha256", Buffer.from(text), pair.privateKey);

function token(claims = {}, header = {}, signer = signedBy(ours)) {
  const text = [
    { alg: "RS256", kid: "one", ...header },
    { iss: access.url, aud: [AUDIENCE], email: ANA, exp, ...claims },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${text}.${signer(text).toString("base64url")}`;
}

function signOn({ url, slug }: Team, assertion: string, site = "same-origin") {
  const headers = { "sec-fetch-site": site, "cf-access-jwt-assertion": assertion };
  return fetch(`${url}/v1/session`, { method: "POST", headers, body: JSON.stringify({ team: slug }) });
}

async function offered({ url }: Team, assertion: string) {
  const headers = { "cf-access-jwt-assertion": assertion };
  return (await fetch(`${url}/v1/single-sign-on`, { headers })).json();
}

async function teamWith(name: string, on?: Flipgate) {
  const team = await newTeam(on);
  await team.client.putMember({ name, body: { role: "reviewer" } });
  return team;
}

// First, while the server has not yet fetched the keys.
test("nobody is signed in while the signing keys cannot be read", async () => {
  const team = await teamWith(ANA, server);
  isDown = true;
  const { status } = await signOn(team, token());
  isDown = false;
  expect(status).toBe(503);
  expect((await signOn(team, token())).status).toBe(200);
});

test("a verified address signs in as that member, and follows their role and removal", async () => {
  const name = "Bo@example.com";
  const assertion = token({ email: "bo@example.com" });
  const team = await teamWith(name, server);
  expect(await offered(team, assertion)).toEqual({ email: "bo@example.com", teams: [team.slug] });
  const cookie = (await signOn(team, assertion)).headers.get("set-cookie").split(";")[0];
  const get = (path: string) => fetch(team.url + path, { headers: { cookie } });
  expect(await (await get("/v1/team")).json()).toMatchObject({
    slug: team.slug,
    key: { member: name, role: "reviewer", expires_at: new Date(exp * 1000).toISOString() },
  });
  expect((await get("/v1/log")).status).toBe(403);
  await team.client.putMember({ name, body: { role: "editor" } });
  expect((await signOn(team, assertion)).status).toBe(200);
  expect((await (await get("/v1/log?action=createSession")).json()).items).toMatchObject([{ actor: name }]);
  await team.client.deleteMember({ name });
  expect((await get("/v1/team")).status).toBe(401);
  expect((await signOn(team, assertion)).status).toBe(403);
});

test("only a member gets in, and only from the dashboard's own pages", async () => {
  const [team, other] = await Promise.all([teamWith(ANA, server), teamWith("ana", server)]);
  expect((await signOn(other, token())).status).toBe(403);
  expect((await signOn(team, token({ email: "cy@example.com" }))).status).toBe(403);
  expect((await signOn(team, token(), "cross-site")).status).toBe(403);
  const headers = { "cf-access-jwt-assertion": token() };
  expect((await fetch(`${team.url}/v1/team`, { headers })).status).toBe(401);
});

test("a token that is wrong in any one way is refused", async () => {
  const team = await teamWith(ANA, server);
  const pem = ours.publicKey.export({ format: "pem", type: "spki" });
  const wrong = {
    absent: "",
    malformed: "not.a.token",
    issuer: token({ iss: "another-issuer" }),
    audience: token({ aud: ["another"] }),
    expired: token({ exp: exp - 7200 }),
    endless: token({ exp: undefined }),
    service: token({ email: undefined, common_name: "robot" }),
    signature: token({}, {}, signedBy(stranger)),
    unknownKey: token({}, { kid: "two" }, signedBy(stranger)),
    unsigned: token({}, { alg: "none" }, () => Buffer.alloc(0)),
    symmetric: token({}, { alg: "HS256" }, (text) => createHmac("sha256", pem).update(text).digest()),
  };
  for (const [fault, assertion] of Object.entries(wrong))
    expect((await signOn(team, assertion)).status, fault).toBe(401);
  expect((await team.client.listKeys()).items).toHaveLength(1);
});

test("it is off unless the operator turns it on", async () => {
  const team = await teamWith(ANA);
  expect(await offered(team, token())).toEqual({ email: null, teams: [] });
  expect((await signOn(team, token())).status).toBe(401);
});

browse(
  "the sign-in page offers the member's team, and leads to the page that was asked for",
  async ({ page }) => {
    const team = await teamWith("di@example.com", server);
    await newProject(undefined, {}, team);
    await page.setExtraHTTPHeaders({ "cf-access-jwt-assertion": token({ email: "di@example.com" }) });
    await page.goto(`${team.url}/projects/support/runs`);
    const enter = page.getByRole("button", { name: `Continue to ${team.slug}` });

    await enter.click();
    await page.locator(".shell").waitFor();
    expect(page.url()).toBe(`${team.url}/projects/support/runs`);
  },
);
