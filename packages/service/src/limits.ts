/** A call's JSON. */
export const MAX_BODY_BYTES = 1 << 20;
/** A sheet, or a call with files in it. */
export const MAX_UPLOAD_BYTES = 16 << 20;
export const DEFAULT_MAX_QUEUED = 10_000;
export const MAX_KEY_LENGTH = 255;
export const MAX_NOTE_LENGTH = 2000;
/** The longest that `Prefer: wait` holds a call. */
export const MAX_WAIT_SECONDS = 300;
export const MAX_PAGE = 200;
/** Each run under way holds a browser context, of some 100 MB. */
export const DEFAULT_CONCURRENCY = 2;
/** How long a run keeps its browser for a person. */
export const DEFAULT_PATIENCE_MS = 15 * 60_000;
/** Kubernetes kills 30 s after its SIGTERM. */
export const DEFAULT_DRAIN_MS = 25_000;
export const DEFAULT_RETENTION_DAYS = 90;
