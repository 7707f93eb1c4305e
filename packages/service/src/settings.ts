import { Secret } from "@flow/runner/network";
import { z } from "zod";
import { ROLES, STATUSES } from "./vocabulary";

const Name = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N} _.@-]{0,63}$/u);

/** What a webhook can be told of. */
export const TOPICS = [
  ...STATUSES.filter((it) => it !== "queued" && it !== "running").map((it) => `run.${it.replace("-", "_")}`),
  "schedule.skipped",
];

const Schedule = z.strictObject({
  workflow: z.string(),
  cron: z.string(),
  timeZone: z.string(),
  params: z.record(z.string(), z.unknown()).optional(),
  /** What becomes of the times that passed while the service was down. With "run", they give one run. */
  missed: z.enum(["skip", "run"]).optional(),
});
export type Schedule = z.infer<typeof Schedule>;

const Webhook = z.strictObject({
  url: Secret,
  secret: Secret,
  on: z.array(z.enum(TOPICS)).min(1).optional(),
});
export type WebhookSettings = z.infer<typeof Webhook>;

/** The part of a service's options that a file holds, each entry under its name. */
export const ServiceSettings = z.strictObject({
  tokens: z.record(Name, z.strictObject({ token: Secret, roles: z.array(z.enum(ROLES)).min(1) })).optional(),
  schedules: z.record(Name, Schedule).optional(),
  webhooks: z.record(Name, Webhook).optional(),
});
export type ServiceSettings = z.infer<typeof ServiceSettings>;
