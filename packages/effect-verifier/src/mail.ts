import { unescape as decoded } from "node:querystring";
import type { Oracle, Row } from "@flow/ir";
import type { ImapFlow } from "imapflow";
import type { Address } from "postal-mime";
import { OracleError } from "./oracle-error";
import {
  ANSWER_TIMEOUT_MS,
  BATCH_ROWS,
  CONNECT_TIMEOUT_MS,
  loadDriver,
  parseAddress,
  unreachable,
} from "./oracles/driver";
import { isLocal } from "./oracles/tls";
import { digestBlob } from "./values/secrets";

const MAX_MESSAGES = 10_000;
/** Of a longer message, this much is read. */
const MAX_MESSAGE_BYTES = 1 << 20;
const COLUMNS = ["id", "from", "to", "cc", "subject", "text", "attachments"];

const addressesOf = (list: readonly Address[] = []): string[] =>
  list.flatMap((it) => (it.group ? addressesOf(it.group) : (it.address ?? [])));

async function rowOf(id: string, source: Uint8Array): Promise<Row> {
  const { from, to, cc, subject, text, html, attachments } = await (await loadParser()).default.parse(source);
  const files = attachments.map(
    ({ filename, content }) =>
      `${filename ?? ""} ${digestBlob(typeof content === "string" ? Buffer.from(content) : new Uint8Array(content))}`,
  );
  return {
    id,
    from: addressesOf(from && [from]).join(", ") || null,
    to: addressesOf(to).join(", ") || null,
    cc: addressesOf(cc).join(", ") || null,
    subject: subject ?? null,
    text: text ?? html ?? null,
    attachments: files.join("\n") || null,
  };
}

/** `known` holds the rows of the last reading. A message never changes, so each is fetched once. */
async function* readMailbox(
  client: ImapFlow,
  mailbox: string,
  known: Map<string, Row>,
): AsyncGenerator<Row[]> {
  const { exists, uidValidity } = await client.mailboxOpen(mailbox, { readOnly: true });
  if (exists > MAX_MESSAGES) throw new OracleError(`${mailbox} holds more than ${MAX_MESSAGES} messages.`);
  const uids = await client.search({ all: true }, { uid: true });
  if (!uids) throw new Error(`${mailbox} cannot be listed`);
  const idOf = (uid: number) => `${uidValidity}/${uid}`;
  const present = new Set(uids.map(idOf));
  for (const id of known.keys()) if (!present.has(id)) known.delete(id);
  for (let from = 0; from < uids.length; from += BATCH_ROWS) {
    const batch = uids.slice(from, from + BATCH_ROWS);
    const unread = batch.filter((uid) => !known.has(idOf(uid)));
    if (unread.length > 0)
      for await (const { uid, source } of client.fetch(
        unread.join(),
        { source: { maxLength: MAX_MESSAGE_BYTES } },
        { uid: true },
      ))
        if (source) known.set(idOf(uid), await rowOf(idOf(uid), source));
    yield batch.map((uid) => known.get(idOf(uid))).filter((row) => row !== undefined);
  }
}

/** Reads mailboxes over IMAP, each as a table, and marks nothing as read. The address may end in a mailbox's name. */
export async function mailOracle(
  address: string,
  options: { mailboxes?: readonly string[] } = {},
): Promise<Oracle> {
  const { url, name, secrets } = parseAddress(address, ["imaps:", "imap:"]);
  await loadParser();
  const { ImapFlow } = await loadDriver("imapflow", () => import("imapflow"));
  const [host, secure] = [url.hostname.replace(/^\[|\]$/g, ""), url.protocol === "imaps:"];
  const { mailboxes = [decoded(url.pathname.slice(1)) || "INBOX"] } = options;
  const known = new Map(mailboxes.map((mailbox) => [mailbox, new Map<string, Row>()]));
  return {
    name,
    blindSpots: [`mail outside ${mailboxes.join(", ")}`],
    async look(use, signal) {
      const client = new ImapFlow({
        host,
        port: Number(url.port) || (secure ? 993 : 143),
        secure,
        // A password crosses the network only under verified TLS.
        ...(!secure && { doSTARTTLS: !isLocal(host) }),
        auth: { user: decoded(url.username), pass: decoded(url.password) },
        logger: false,
        disableAutoIdle: true,
        connectionTimeout: CONNECT_TIMEOUT_MS,
        greetingTimeout: CONNECT_TIMEOUT_MS,
        socketTimeout: ANSWER_TIMEOUT_MS,
      });
      // The command in flight reports the same error.
      client.on("error", () => {});
      const close = () => client.close();
      signal?.addEventListener("abort", close);
      try {
        await client.connect();
        return await use({
          tables: mailboxes.map((mailbox) => ({
            name: mailbox,
            columns: COLUMNS,
            key: ["id"],
            textColumns: COLUMNS,
          })),
          read: (table) => readMailbox(client, table.name, known.get(table.name) ?? new Map()),
        });
      } catch (error) {
        const said = error instanceof Error && "responseText" in error ? error.responseText : undefined;
        throw unreachable(name, said ?? error, secrets);
      } finally {
        signal?.removeEventListener("abort", close);
        close();
      }
    },
    close: async () => {},
  };
}

const loadParser = () => loadDriver("postal-mime", () => import("postal-mime"));
