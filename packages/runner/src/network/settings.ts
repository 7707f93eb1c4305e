import { readVariable } from "@flow/ir/internal/files";
import { z } from "zod";
import { RunError } from "../errors";

/** Text, or the environment variable that holds it, so that a file of settings need hold no credential. */
export const Secret = z.union([z.string(), z.strictObject({ env: z.string().min(1) })], {
  error: 'it must be a text, or { "env": "NAME" }',
});
export type Secret = z.infer<typeof Secret>;

export function reveal(secret: Secret): string {
  const value = typeof secret === "string" ? secret : readVariable(secret.env);
  if (typeof secret === "string" || value) return value ?? "";
  throw new RunError(`Neither ${secret.env} nor ${secret.env}_FILE is set, and the settings name it.`);
}

const Path = z.string().min(1);
const passphrase = Secret.optional();

const Access = z.strictObject({
  basic: z.strictObject({ user: Secret, password: Secret }).optional(),
  certificate: z
    .union(
      [z.strictObject({ cert: Path, key: Path, passphrase }), z.strictObject({ pfx: Path, passphrase })],
      {
        error: 'it must have "cert" and "key", or "pfx"',
      },
    )
    .optional(),
  headers: z.record(z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/), Secret).optional(),
});

/** A company's network, for the browser and for HTTP oracles alike. */
export const NetworkSettings = z.strictObject({
  proxy: z
    .strictObject({
      server: Secret,
      user: Secret.optional(),
      password: Secret.optional(),
      /** Hosts that are reached directly. A leading dot takes in every subdomain. */
      bypass: z.array(z.string().min(1)).optional(),
    })
    .optional(),
  /** Files of private authorities, which this whole process then trusts beside the public ones. */
  ca: z.array(Path).optional(),
  /** What each origin demands. No other origin is given any of it. */
  origins: z.record(z.string(), Access).optional(),
});
export type NetworkSettings = z.infer<typeof NetworkSettings>;
