import type { BatchRowResult } from "./protocol";

/** Temporal refuses a payload of 2 MiB. The rest is room for its envelope and for a codec. */
export const MAX_PAYLOAD_BYTES = 2_000_000;
export const MAX_STATE_BYTES = 1_500_000;
/** A batch's history holds each row once and its ending twice, and ten rows may be under way when it is time to continue. */
export const MAX_ROW_BYTES = 500_000;
export const MAX_ENDING_BYTES = 1_000_000;
/** About as many as run before Temporal suggests a new history. */
export const MAX_PAGE_ROWS = 200;

/** Temporal ends a workflow at 50 MiB or 51,200 events, and takes 2,000 updates. Below that is room to end in good order. */
export function isHistoryFull(
  info: { historySize: number; historyLength: number },
  updates: number,
): boolean {
  return info.historySize > 42_000_000 || info.historyLength > 45_000 || updates > 1900;
}

export const bytesOf = (value: unknown) => new TextEncoder().encode(JSON.stringify(value)).length;

/** The least that a batch says of a row. */
export function shortened({
  number,
  id,
  status,
}: Pick<BatchRowResult, "number" | "id" | "status">): BatchRowResult {
  return { number, id, status, message: "", outputs: {}, shortened: true };
}

/** The results within so many bytes, for which the largest are shortened. */
export function fitted(results: readonly BatchRowResult[], maxBytes = MAX_PAYLOAD_BYTES): BatchRowResult[] {
  let excess = bytesOf(results) - maxBytes;
  if (excess <= 0) return [...results];
  const gains = results.map((result) => ({ result, gain: bytesOf(result) - bytesOf(shortened(result)) }));
  const cut = new Set<BatchRowResult>();
  for (const { result, gain } of gains.sort((one, other) => other.gain - one.gain)) {
    if (excess <= 0) break;
    cut.add(result);
    excess -= gain;
  }
  return results.map((result) => (cut.has(result) ? shortened(result) : result));
}
