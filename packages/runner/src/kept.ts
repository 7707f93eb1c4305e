import { Scope, type Workflow } from "@flow/ir";
import { z } from "zod";

export const ACTION_KINDS = [
  "navigate",
  "history",
  "click",
  "hover",
  "drag",
  "fill",
  "select",
  "upload",
  "press",
  "request",
] as const;

const Texts = z.array(z.string()).readonly().optional();
const Actions = z.array(z.enum(ACTION_KINDS)).readonly().optional();
const Moves = z.record(z.string(), z.string()).optional();

/** How a run was called, so that any caller can resume it alike. It holds no credential. */
export const Kept = z.object({
  bundle: z.string().optional(),
  override: z.string().optional(),
  /** Of a run that has no bundle. It stays as it was given, since its digest depends on the order of its fields. */
  workflow: z.custom<Workflow>().optional(),
  movedOrigins: Moves,
  guardrails: z.object({ origins: Texts, actions: Actions }).optional(),
  scope: z.union([Scope, z.string()]).optional(),
  timeoutMs: z.number().optional(),
  redact: z.array(z.object({ source: z.string(), flags: z.string() })).optional(),
  everyStep: z.boolean().optional(),
  storageState: z.string().optional(),
  pixels: z.boolean().optional(),
  idFormats: Texts,
  locale: z.string().optional(),
  timeZone: z.string().optional(),
});
export type Kept = z.infer<typeof Kept>;

/** The command once kept its flags in the notes. */
const Notes = z.object({
  bundle: z.string(),
  flags: z.object({
    ...Kept.pick({ override: true, storageState: true, scope: true, pixels: true }).shape,
    timeout: z.number().optional(),
    idFormat: Texts,
    allowOrigin: Texts,
    moveOrigin: Moves,
    allowAction: Actions,
    redact: Texts,
    screenshots: z.string().optional(),
  }),
});

export function keptIn({ kept, notes }: { kept?: Kept; notes?: unknown }): Kept | undefined {
  const old = kept ? undefined : Notes.safeParse(notes).data;
  if (!old) return kept;
  const { timeout, idFormat, allowOrigin, moveOrigin, allowAction, redact, screenshots, ...same } = old.flags;
  return {
    ...same,
    bundle: old.bundle,
    timeoutMs: timeout && timeout * 1000,
    idFormats: idFormat,
    movedOrigins: moveOrigin,
    guardrails: { origins: allowOrigin, actions: allowAction },
    redact: redact?.map((source) => ({ source, flags: "u" })),
    everyStep: screenshots === "steps",
  };
}
