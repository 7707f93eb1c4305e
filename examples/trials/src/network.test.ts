import { once } from "node:events";
import { createServer } from "node:http";
import { createRuntime } from "@flow/runner";
import { readNetwork } from "@flow/runner/network";
import { expect, onTestFinished, test } from "vitest";
import { CREDENTIALS, newAuthority, startCompany } from "../test/company";
import { openDesk } from "../test/desk";
import { paramFlags } from "./cli";
import { otherEncounter, stageClinic } from "./clinic";

function newDesk() {
  const desk = openDesk();
  onTestFinished(desk.close);
  return desk;
}

const holding = (files, secrets) =>
  Object.keys(files).filter((name) =>
    secrets.flatMap((it) => [it, encodeURIComponent(it)]).some((it) => files[name].includes(it)),
  );

test("a replay passes a proxy to a server that demands a certificate and a password, and no file holds either", async () => {
  const desk = newDesk();
  const clinic = await stageClinic({}, otherEncounter);
  const company = await startCompany(clinic.url);
  onTestFinished(() => company.close().then(clinic.close));
  const access = {
    basic: { user: "robot", password: { env: "BASIC" } },
    certificate: { cert: "robot.pem", key: "robot.key", passphrase: { env: "PHRASE" } },
    headers: { "X-Gateway-Key": { env: "GATEWAY" } },
  };
  const network = {
    proxy: { server: company.proxy, user: "svc", password: { env: "PROXY" } },
    ca: ["ca.pem"],
    origins: { [company.url]: access },
  };
  const files = {
    "ca.pem": company.ca.cert,
    "other.pem": (await newAuthority()).cert,
    "robot.pem": company.client.cert,
    "robot.key": company.client.key,
    "flow.config.json": `\ufeff${JSON.stringify({ url: company.url, oracle: `sqlite:${clinic.dbPath}`, network })}`,
    "api.json": JSON.stringify({
      type: "rest",
      baseUrl: `${company.url}/api`,
      collections: { notes: { paging: "none" } },
    }),
    "../mounted": `${CREDENTIALS.basic}\r\n`,
    "../password": "demo-pass-123\n",
  };
  for (const [name, text] of Object.entries(files)) desk.write(name, text);
  const env = {
    ...{
      PROXY: CREDENTIALS.proxy,
      BASIC_FILE: "../mounted",
      PHRASE: CREDENTIALS.key,
      GATEWAY: CREDENTIALS.header,
    },
    ...{ FLOW_SECRET_PASSWORD: "", FLOW_SECRET_PASSWORD_FILE: "../password" },
  };
  const bundle = new URL("../../format-2/bundle", import.meta.url).pathname;
  const replay = (...more) =>
    desk.freshFlow(["replay", bundle, ...paramFlags(otherEncounter), "--yes", ...more], env);

  const distrusted = await replay("--ca", "other.pem", "--timeout", "1");
  expect([distrusted.code, company.seen], distrusted.stdout).toEqual([1, []]);
  expect(distrusted.stdout).toMatch(/certificate/);

  const { stdout, stderr } = await replay();
  expect([stdout.slice(0, 8), clinic.judge()], stdout + stderr).toEqual(["Verified", "intended"]);
  const judged = await desk.freshFlow(
    ["judge", "learn", "--oracle", "api.json", "--timeout", "0.1", "--", "true"],
    env,
  );
  expect(
    company.seen.map((it) => it.url),
    judged.stderr,
  ).toContain("/api/notes");
  expect(company.counts.tunnels).toBeGreaterThanOrEqual(company.counts.connections);
  expect(holding({ ...desk.files(), stdout, stderr }, Object.values(CREDENTIALS))).toEqual([]);
});

/** A form behind basic authentication, which shows the browser's settings and loads a picture from another origin. */
async function startGuarded(password) {
  const [requests, foreign] = [[], []];
  const listen = async (answer) => {
    const server = createServer(answer).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => server.close().closeAllConnections());
    return `127.0.0.1:${server.address().port}`;
  };
  const other = await listen(({ headers }, response) => {
    foreign.push(headers);
    response.writeHead(401, { "www-authenticate": 'Basic realm="other"' }).end();
  });
  const host = await listen(({ method, url, headers }, response) => {
    if (headers.authorization !== `Basic ${Buffer.from(`ann:${password}`).toString("base64")}`)
      return response.writeHead(401, { "www-authenticate": 'Basic realm="app"' }).end();
    requests.push({ method, url, headers });
    if (url === "/logo") return response.writeHead(302, { location: `http://${other}/` }).end();
    const zone = "this.action = '/?' + Intl.DateTimeFormat().resolvedOptions().timeZone";
    const form = `<img src="/logo" alt=""><a href="/help">Help</a><form method="post" onsubmit="${zone}"><label>Note <input name="note"></label><button>Save</button></form>`;
    response.writeHead(200, { "content-type": "text/html" }).end(method === "POST" ? "<h1>Saved</h1>" : form);
  });
  return { host, foreign, posts: () => requests.filter((it) => it.method === "POST") };
}

test("a password in the start address reaches no file, and the bundle remembers the locale and the time zone", async () => {
  const [desk, password] = [newDesk(), "s3cret/p@ss wörd"];
  const site = await startGuarded(password);
  const start = `http://ann:${encodeURIComponent(password)}@${site.host}/`;
  const network = readNetwork({
    origins: { [`http://${site.host}`]: { headers: { "x-key": "only-for-the-app" } } },
  });
  const flow = createRuntime({ runs: desk.path("runs"), secrets: {}, network });
  const bare = createRuntime({ runs: desk.path("runs"), secrets: {} });
  onTestFinished(() => Promise.all([flow.close(), bare.close()]));
  const script = (page) =>
    page
      .getByLabel("Note")
      .fill("Hello")
      .then(() => page.getByRole("button").click());
  await flow.record(start, { script, out: desk.path("recording"), locale: "de-DE", timeZone: "Asia/Tokyo" });
  const bundle = await flow.compile(desk.path("recording"), { out: desk.path("bundle") });

  await expect(bare.replay(bundle)).rejects.toThrow("Set FLOW_SECRET_HTTP_AUTH to user:password");
  const halted = await flow.replay(bundle, { url: start });
  await flow.batch(bundle, [{ number: 1, params: {} }], { url: start, out: desk.path("batch") });
  expect(Object.keys(desk.files()).filter((name) => name.endsWith("state.json"))).toHaveLength(2);
  expect(holding(desk.files(), [password, "ann:", "only-for-the-app"])).toEqual([]);

  const { result } = await flow.resume(halted.out, {
    approve: true,
    secrets: { HTTP_AUTH: `ann:${password}` },
  });
  expect(result.status, result.message).toBe("completed");
  const asRecorded = {
    url: "/?Asia/Tokyo",
    headers: { "accept-language": "de-DE", "x-key": "only-for-the-app" },
  };
  expect(site.posts()).toMatchObject([asRecorded, asRecorded]);
  expect(site.foreign.length).toBeGreaterThan(0);
  expect(site.foreign.filter((it) => it.authorization || it["x-key"])).toEqual([]);
});

test.for([
  [{ yes: true }, /Unrecognized key: "yes"/],
  [{ timeout: -1 }, /"timeout" is not valid/],
  [{ network: { ca: ["flow.config.json"] } }, /Cannot use the authority in flow.config.json/],
  [
    { network: { origins: { "https://a:hunter2@x.test/app": {} } } },
    /"https:\/\/x.test\/app" must be an origin/,
  ],
  [
    { network: { proxy: { server: "p.test:1", user: "u", password: { env: "UNSET" } } } },
    /Neither UNSET nor UNSET_FILE/,
  ],
])("the configuration %j is refused", async ([config, message]) => {
  const desk = newDesk();
  desk.write("flow.config.json", JSON.stringify(config));
  expect(await desk.flow(["replay", "bundle"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
