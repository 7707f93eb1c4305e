// The inbox's script imports this too.

/** A run is in one of these until it has a status of its own. */
export const OPEN_STATUSES = ["queued", "running", "waiting"] as const;
export const STATUSES = [
  ...OPEN_STATUSES,
  "verified",
  "completed",
  "outcome",
  "halted",
  "needs-review",
] as const;
export type Status = (typeof STATUSES)[number];

export const hasEnded = (status: Status) => !OPEN_STATUSES.some((it) => it === status);

export const ROLES = ["caller", "approver", "operator", "viewer"] as const;
export type Role = (typeof ROLES)[number];
