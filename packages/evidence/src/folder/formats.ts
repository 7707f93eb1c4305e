import { z } from "zod";

/** The format version of the run folders that this release writes. */
export const RUN_FORMAT = 1;

export const FILES = {
  header: "run.json",
  events: "events.jsonl",
  screenshots: "screenshots.jsonl",
  result: "result.json",
  drift: "drift.json",
  patches: "patches.json",
  report: "report.html",
  manifest: "manifest.json",
  /** The runner's. */
  lock: "run.lock",
  state: "state.json",
  journal: "journal.jsonl",
};

/** Which workflow ran, when, where and with which values. */
export const RunHeader = z.strictObject({
  format: z.literal(RUN_FORMAT),
  kind: z.enum(["replay", "discovery"]),
  startedAt: z.iso.datetime(),
  workflow: z.strictObject({
    name: z.string(),
    description: z.string().optional(),
    revision: z.union([z.number(), z.string()]),
    sha256: z.string().optional(),
  }),
  params: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
  url: z.string().optional(),
  oracle: z.string().optional(),
  flowVersion: z.string(),
});
export type RunHeader = z.infer<typeof RunHeader>;

/** A line of screenshots.jsonl. */
export const Shot = z.strictObject({
  file: z.string().regex(/^screenshots\/[\w-]+\.(?:png|jpg)$/),
  moment: z.enum(["before", "after", "stop"]),
  /** How many events came before it, which places it in a step. */
  afterEvents: z.int(),
  target: z.tuple([z.number(), z.number(), z.number(), z.number()]).readonly().optional(),
});
export type Shot = z.infer<typeof Shot>;

export const Entry = z.strictObject({
  file: z.string(),
  /** A link is hashed by where it points, and is never followed. */
  type: z.enum(["file", "folder", "link", "other", "unreadable"]),
  bytes: z.int().min(0).optional(),
  sha256: z.string().optional(),
});
export type Entry = z.infer<typeof Entry>;

/** A file that differs from the manifest. */
export const Problem = z.strictObject({
  file: z.string(),
  kind: z.enum(["changed", "added", "removed", "unreadable", "unfinished", "unsigned"]),
  /** It was found when the run was resumed. */
  beforeResume: z.literal(true).optional(),
});
export type Problem = z.infer<typeof Problem>;

export const Manifest = z.strictObject({
  format: z.literal(RUN_FORMAT),
  /** False while a run is under way, and so after one was killed. */
  finished: z.boolean(),
  files: z.array(Entry),
  problems: z.array(Problem),
});
export type Manifest = z.infer<typeof Manifest>;
