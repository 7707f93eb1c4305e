import { describe, expect, onTestFinished, test } from "vitest";
import { skipReason } from "../../../scripts/debian.mjs";
import { demonstrate, param } from "../test/demonstrate";
import { startDovecot } from "../test/mail-server";
import { readAll, sqliteStore } from "../test/stores";
import { openOracle } from "./open";

describe.skipIf(skipReason(["dovecot-imapd"]))("IMAP", () => {
  test("judges one write in a database and a mailbox at once, and marks nothing as read", async () => {
    const server = await startDovecot();
    onTestFinished(server.stop);
    const { db, path } =
      await sqliteStore(`CREATE TABLE notes (id INTEGER PRIMARY KEY, person_id REFERENCES people, body TEXT);
      CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, email TEXT);
      INSERT INTO people VALUES (4, 'Ada Byron', 'ada@x.test'), (5, 'Bo Lind', 'bo@x.test')`);
    const oracle = await openOracle([`sqlite:${path}`, server.url]);
    onTestFinished(oracle.close);
    const mail = (to, name, body) =>
      server.admin.append(
        "INBOX",
        `From: desk@x.test\r\nTo: ${name} <${to}>\r\nSubject: A new note for ${name}\r\nContent-Type: text/plain; charset=utf-8\r\n` +
          `Content-Transfer-Encoding: base64\r\n\r\n${Buffer.from(`We noted: ${body}`).toString("base64")}\r\n`,
      );
    const save =
      (id, body, ...mails) =>
      async () => {
        db.exec(`INSERT INTO notes VALUES (NULL, ${id}, '${body}')`);
        for (const it of mails) await mail(...it);
      };
    const { run } = await demonstrate(oracle, [
      { id: "open", picks: { name: ["Ada Byron", "name"] } },
      {
        id: "save",
        posts: true,
        entered: [param("Body", "Call back", "body")],
        act: save(4, "Call back", ["ada@x.test", "Ada Byron", "Call back"]),
      },
    ]);
    const judge = async (...mails) =>
      (await run(save(5, "Zoë rang", ...mails), { params: { body: "Zoë rang" }, keys: { name: "Bo Lind" } }))
        .verdict;
    const good = ["bo@x.test", "Bo Lind", "Zoë rang"];
    expect(await judge(good)).toBe("confirmed");
    for (const mails of [[], [good, good], [good.with(0, "ada@x.test")], [good.with(2, "")]])
      expect(await judge(...mails)).toBe("refuted");
    expect(await server.admin.status("INBOX", { messages: true, unseen: true })).toMatchObject({
      messages: 6,
      unseen: 6,
    });

    const refused = await readAll(
      await openOracle(`imap://reader:not-the-one@127.0.0.1:${server.port}`),
      "INBOX",
    ).catch((it) => it.message);
    expect(refused).toMatch(/^Cannot read imap:.*Authentication failed/);
    expect(refused).not.toContain("not-the-one");
  });
});
