import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startDovecot } from "../../../packages/effect-verifier/test/mail-server";
import { skipReason } from "../../../scripts/debian.mjs";
import { CREDENTIALS, startCompany } from "../test/company";
import { openDesk } from "../test/desk";
import { serveFlow } from "./served";

const FIRST_CODE = 481516;
const form = (title, fields) => `<h1>${title}</h1><form method=post>${fields}<button>Send</button></form>`;
const PAGES = {
  "/login": form("Sign in", "<label>Password <input type=password name=password></label>"),
  "/code": form("Check", "<label>Code <input name=code autocomplete=one-time-code></label>"),
  "/": form("Notes", "<label>Note <input name=note></label>"),
};

/** Each sign-in mails a code, and voids the one before. */
async function startNotes(mailbox) {
  const [sessions, notes, codes] = [new Set(), [], []];
  const server = createServer(async (request, response) => {
    const [{ url, method, headers }, fields] = [request, new URLSearchParams(await text(request))];
    const show = (body) => response.writeHead(200, { "content-type": "text/html" }).end(body);
    const go = (location, more) => response.writeHead(303, { location, ...more }).end();
    if (url === "/" && !sessions.has(headers.cookie)) return go("/login");
    if (method === "GET") return show(PAGES[url]);
    if (url === "/login") {
      codes.push(String(FIRST_CODE + codes.length));
      await mailbox.admin.append("INBOX", `From: a@x.test\r\n\r\nYour code is ${codes.at(-1)}.\r\n`);
      return go("/code");
    }
    if (url === "/code") {
      const cookie = `session=${randomUUID()}`;
      if (fields.get("code") === codes.at(-1)) sessions.add(cookie);
      return go("/", { "set-cookie": cookie });
    }
    notes.push(fields.get("note"));
    show("<h1>Saved</h1>");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, notes, codes };
}

test.skipIf(skipReason(["dovecot-imapd"]))(
  "behind a company's network, a task is recorded and served, and two sign-ins each take their own mailed code",
  async () => {
    const [desk, mailbox] = [openDesk(), await startDovecot()];
    const { url, notes, codes } = await startNotes(mailbox);
    const company = await startCompany(url);
    for (const close of [desk.close, mailbox.stop, company.close]) onTestFinished(close);
    const access = {
      basic: { user: "robot", password: CREDENTIALS.basic },
      certificate: { cert: "robot.pem", key: "robot.key", passphrase: CREDENTIALS.key },
      headers: { "X-Gateway-Key": CREDENTIALS.header },
    };
    const proxy = { server: company.proxy, user: "svc", password: CREDENTIALS.proxy };
    const network = { proxy, ca: ["ca.pem"], origins: { [company.url]: access } };
    const entries = JSON.stringify({ Password: "demo-pass-123", Code: `${FIRST_CODE}`, Note: "Hello" });
    const files = {
      ...{ "ca.pem": company.ca.cert, "robot.pem": company.client.cert, "robot.key": company.client.key },
      "flow.config.json": JSON.stringify({ network }),
      mailbox: `${mailbox.url}\n`,
      "demo.mjs": `export default async (page) => {
        for (const [label, value] of Object.entries(${entries})) {
          await page.getByLabel(label).fill(value);
          await page.getByRole("button").click();
        }
        await page.getByText("Saved").waitFor();
      };`,
    };
    for (const [name, content] of Object.entries(files)) desk.write(`../${name}`, content);
    const env = { FLOW_CONFIG: "../flow.config.json", FLOW_SECRET_TOTP_FILE: "../mailbox" };

    await desk.freshFlow(["record", company.url, "--out", "recording", "--script", "../demo.mjs"], env);
    await desk.flow(["compile", "recording", "--out", "note", "--param", "note=Hello"]);
    const { call, child, exit } = await serveFlow(["note", "--yes", "--port", "0"], {
      cwd: desk.path("."),
      env,
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    const run = (note) => call("/v1/workflows/note/runs", { params: { note } }, { prefer: "wait=60" });
    for (const { status, text } of await Promise.all(["One", "Two"].map(run)))
      expect(status, text).toBe("completed");
    child.kill("SIGTERM");
    const { stderr } = await exit;

    expect([notes.sort(), codes.length]).toEqual([["Hello", "One", "Two"], 3]);
    const secrets = [...Object.values(CREDENTIALS), mailbox.url, "demo-pass-123"];
    const kept = Object.entries({ ...desk.files(), stderr });
    expect(kept.filter(([, it]) => secrets.some((secret) => it.includes(secret)))).toEqual([]);
  },
);
