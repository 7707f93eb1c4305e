import { setTimeout as sleep } from "node:timers/promises";
import type { Oracle, Row } from "@flow/ir";

/** Mail passes filters and queues, and so takes longer than a page. */
const MAIL_WAIT_MS = 120_000;
const LOOK_AGAIN_MS = 500;

/** By mailbox: its client, which fetches each message once, and the end of the queue of sign-ins. */
const mailboxes = new Map<string, { oracle: Promise<Oracle>; last: Promise<void> }>();

async function openMailbox(address: string): Promise<Oracle> {
  return (await import("@flow/effect-verifier/mail")).mailOracle(address);
}

/** The numbers of so many digits that stand alone in a message. */
export function codesIn({ subject, text }: Row, digits: number): string[] {
  const words = `${subject ?? ""}\n${text ?? ""}`
    .replace(/<style[\s\S]*?<\/style>|<[^<>]*>|https?:\/\/\S+|&#?\w+;/gi, " ")
    .matchAll(/(?<![\w#+]|\d[ .,/:-])(?:\d{3,4}[ -]\d{3,4}|\d+)(?!\w|[ .,/:-]\d)/g);
  return [...words].map(([it]) => it.replace(/\D/g, "")).filter((it) => it.length === digits);
}

/**
 * Watches a mailbox for the code of one sign-in. Nothing says whose a code is, so the sign-ins of one process take
 * turns, from here until `end`. Only what arrives from now on counts, and with `?from=`, only from that sender.
 */
export async function watchMailbox(address: string, signal?: AbortSignal, waitMs = MAIL_WAIT_MS) {
  const url = new URL(address);
  const sender = url.searchParams.get("from")?.toLowerCase();
  url.search = "";
  const { oracle = openMailbox(url.href), last } = mailboxes.get(url.href) ?? {};
  let end = () => {};
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });
  mailboxes.set(url.href, { oracle, last: Promise.all([last, ended]).then(() => {}) });

  const read = async () =>
    (await oracle).look(async (store) => {
      const rows: Row[] = [];
      for (const table of store.tables) for await (const some of store.read(table)) rows.push(...some);
      return rows.filter(({ from }) => !sender || from?.toLowerCase() === sender);
    }, signal);
  const before = Promise.resolve(last).then(async () => new Set((await read()).map(({ id }) => id)));
  // The step that needs the code reports it.
  await before.catch(() => {});

  async function code(digits: number): Promise<string> {
    const known = await before;
    for (const deadline = Date.now() + waitMs; Date.now() < deadline; ) {
      const arrived = (await read()).filter(({ id }) => !known.has(id));
      const [only, rival] = new Set(arrived.flatMap((message) => codesIn(message, digits)));
      if (rival)
        throw new Error(`The new mail holds several numbers of ${digits} digits, and any may be the code.`);
      if (only) return only;
      await sleep(LOOK_AGAIN_MS, undefined, { signal });
    }
    throw new Error(`No mail with a code of ${digits} digits came within ${waitMs / 1000} s.`);
  }
  return { code, end };
}
