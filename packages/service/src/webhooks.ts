import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@flow/ir/internal/text";
import { RunError } from "@flow/runner";
import { fetchThrough, reveal } from "@flow/runner/network";
import { Webhook } from "standardwebhooks";
import { z } from "zod";
import type { ServiceOptions } from "./options";
import type { WebhookSettings } from "./settings";
import type { Database } from "./store/database";

/** The pauses before each further try, in seconds: a little over two days in all. */
const PAUSES = [1, 5, 30, 300, 1800, 7200, 18_000, 36_000, 50_000, 72_000];
const TIMEOUT_MS = 15_000;
const MIN_KEY_BYTES = 24;

const Delivery = z.object({ id: z.string(), body: z.string(), tries: z.int() });

function endpointOf(name: string, { url, secret, on }: WebhookSettings) {
  const [address, key] = [reveal(url), reveal(secret).replace(/^whsec_/, "")];
  const target = /^https?:/.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  if (!target || target.username || target.password)
    throw new RunError(
      `The webhook ${name} needs an address that begins with http:// or https://, with no password in it.`,
    );
  if (!z.base64().safeParse(key).success || Buffer.from(key, "base64").length < MIN_KEY_BYTES)
    throw new RunError(
      `The secret of the webhook ${name} must be ${MIN_KEY_BYTES} bytes or more in base64, as from: openssl rand -base64 32`,
    );
  return { name, url: target, on, signer: new Webhook(key) };
}

type Endpoint = ReturnType<typeof endpointOf>;

/** Tells the configured addresses what has happened, at least once, in the Standard Webhooks form. */
export class Webhooks {
  readonly #endpoints: Endpoint[];
  readonly #client;
  readonly #sending = new Map<string, Promise<void>>();
  #stopped = false;

  constructor(
    private readonly db: Database,
    private readonly options: Pick<ServiceOptions, "webhooks" | "network" | "log">,
    private readonly onTry: (webhook: string, outcome: "delivered" | "failed" | "dropped") => void,
  ) {
    this.#endpoints = Object.entries(options.webhooks ?? {}).map(([name, it]) => endpointOf(name, it));
    this.#client = fetchThrough(options.network ?? {});
    const names = JSON.stringify(this.#endpoints.map(({ name }) => name));
    db.run("DELETE FROM deliveries WHERE webhook NOT IN (SELECT value FROM json_each(?))", names);
  }

  /** Call it in the transaction that stores the event, so that no kill can part the two. */
  add(type: string, data: object): void {
    const body = JSON.stringify({ type, timestamp: new Date().toISOString(), data });
    for (const { name } of this.#endpoints.filter(({ on }) => on?.includes(type) ?? true))
      this.db.run(
        "INSERT INTO deliveries VALUES (?, ?, ?, 0, ?)",
        `msg_${randomUUID()}`,
        name,
        body,
        Date.now(),
      );
    this.db.afterCommit(() => void this.send(Date.now()));
  }

  /** Sends what is due. An address that is slow holds up only its own. */
  async send(now: number): Promise<void> {
    for (const endpoint of this.#endpoints.filter(({ name }) => !this.#stopped && !this.#sending.has(name))) {
      const sending = this.#sendDue(endpoint, now)
        .catch((error) => this.options.log?.(`The webhook ${endpoint.name} is held up: ${messageOf(error)}`))
        .finally(() => this.#sending.delete(endpoint.name));
      this.#sending.set(endpoint.name, sending);
    }
    await Promise.all(this.#sending.values());
  }

  async #sendDue(endpoint: Endpoint, from: number): Promise<void> {
    const { db, options } = this;
    const sql = "SELECT id, body, tries FROM deliveries WHERE webhook = ? AND due <= ? ORDER BY due LIMIT 1";
    while (!this.#stopped) {
      const now = Math.max(from, Date.now());
      const [delivery] = db.all(Delivery, sql, endpoint.name, now);
      if (!delivery) return;
      const problem = await this.#post(endpoint, delivery);
      const pause = problem === undefined ? undefined : PAUSES[delivery.tries];
      if (pause === undefined) db.run("DELETE FROM deliveries WHERE id = ?", delivery.id);
      else
        db.run(
          "UPDATE deliveries SET tries = tries + 1, due = ? WHERE id = ?",
          now + pause * 1000,
          delivery.id,
        );
      this.onTry(endpoint.name, problem === undefined ? "delivered" : pause ? "failed" : "dropped");
      if (problem)
        options.log?.(
          `The webhook ${endpoint.name} ${problem}. ${pause ? `It is tried again in ${pause} s.` : "It is given up."}`,
        );
    }
  }

  /** Says what went wrong. The address may hold a token, so no message does. */
  async #post(
    { url, signer }: Endpoint,
    { id, body }: z.infer<typeof Delivery>,
  ): Promise<string | undefined> {
    const now = new Date();
    const headers = {
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": signer.sign(id, now, body),
    };
    try {
      const response = await this.#client.fetch(url, {
        method: "POST",
        headers,
        body,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      return response.ok ? undefined : `answered ${response.status}`;
    } catch (error) {
      const cause = z.object({ cause: z.object({ code: z.string() }) }).safeParse(error).data?.cause.code;
      return `did not answer (${cause ?? "timeout"})`;
    }
  }

  /** What has not left after a moment leaves at the next start. */
  async close(): Promise<void> {
    await Promise.race([this.send(Date.now()), sleep(1000, undefined, { ref: false })]);
    this.#stopped = true;
    await this.#client.close();
    await Promise.all(this.#sending.values());
  }
}
